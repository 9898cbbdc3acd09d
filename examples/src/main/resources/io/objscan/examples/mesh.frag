#version 330 core
in vec3 eyePosition;
in vec3 eyeNormal;
in vec2 uv;
in vec4 tint;

uniform sampler2D diffuseMap;
uniform vec3 diffuse;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;

out vec4 pixel;

const float AMBIENT = 0.4;
// Above the camera and to its left.
const vec3 LIGHT = normalize(vec3(-0.4, 0.6, 0.7));

void main() {
  vec3 toEye = normalize(-eyePosition);
  // Files disagree about winding, so light whichever side is seen.
  vec3 normal = faceforward(normalize(eyeNormal), -toEye, eyeNormal);
  float lit = max(dot(normal, LIGHT), 0);
  float highlight = pow(max(dot(normal, normalize(LIGHT + toEye)), 0), shininess);
  vec4 base = vec4(diffuse, opacity) * tint * texture(diffuseMap, uv);
  pixel = vec4(base.rgb * mix(AMBIENT, 1, lit) + specular * highlight * lit, base.a);
}
