#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 texCoord;
layout(location = 3) in vec4 color;

uniform mat4 view;
uniform mat4 projection;

out vec3 eyePosition;
out vec3 eyeNormal;
out vec2 uv;
out vec4 tint;

void main() {
  eyePosition = (view * vec4(position, 1)).xyz;
  eyeNormal = normalize(mat3(view) * normal);
  uv = texCoord;
  tint = color;
  gl_Position = projection * vec4(eyePosition, 1);
}
