#version 330 core
// Flat pixels of even size at any scale: only a window pixel that straddles an edge is blended, by its share of each side.

uniform sampler2D picture;
uniform vec2 size;
uniform vec2 scale;

in vec2 uv;
out vec4 color;

void main() {
    vec2 position = uv * size;
    vec2 edge = floor(position + 0.5);
    vec2 offset = clamp((position - edge) * max(scale, 1.0), -0.5, 0.5);
    color = texture(picture, (edge + offset) / size);
}
