#version 330 core
in vec3 eyePosition;
in vec3 eyeNormal;
in vec2 uv;
in vec4 tint;

// The texture is sRGB, so it is sampled in linear light, as the colours below are given.
uniform sampler2D baseColorMap;
uniform vec2 uvOffset;
uniform vec2 uvScale;
uniform vec3 baseColor;
uniform vec3 specular;
uniform vec3 emissive;
uniform float shininess;
uniform float opacity;
uniform float cutoff;
uniform bool unlit;
uniform bool tinted;
uniform bool imageAlpha;

out vec4 pixel;

const float AMBIENT = 0.2;
// Above the camera and to its left.
const vec3 LIGHT = normalize(vec3(-0.4, 0.6, 0.7));
// Close enough to the sRGB curve for a picture.
const float GAMMA = 2.2;

vec3 shade(vec3 base) {
  vec3 toEye = normalize(-eyePosition);
  // Files disagree about winding, so light whichever side is seen.
  vec3 normal = faceforward(normalize(eyeNormal), -toEye, eyeNormal);
  float lit = max(dot(normal, LIGHT), 0);
  float highlight = pow(max(dot(normal, normalize(LIGHT + toEye)), 0), shininess);
  // A wide highlight spreads the same light more thinly.
  highlight *= min(1, (shininess + 2) / 128);
  return base * mix(AMBIENT, 1, lit) + specular * highlight * lit + emissive;
}

void main() {
  vec4 texel = texture(baseColorMap, uvOffset + uvScale * uv);
  if (texel.a < cutoff) {
    discard;
  }
  vec4 color = tinted ? tint : vec4(1);
  vec3 base = baseColor * texel.rgb * pow(max(color.rgb, 0), vec3(GAMMA));
  float alpha = opacity * color.a * (imageAlpha ? texel.a : 1);
  pixel = vec4(pow(unlit ? base : shade(base), vec3(1 / GAMMA)), alpha);
}
