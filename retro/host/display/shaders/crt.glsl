#version 330 core
// A tube. The sums are done on light, taken as the square of the signal.
//
// Two choices keep moire away. The scan lines are a pure cosine, which has no harmonics to alias. The shadow mask is
// tied to the window's pixels, not the picture's.

uniform sampler2D picture;
uniform vec2 size;
uniform vec2 scale;
uniform vec3 raster;  // scan lines, the depth of their gaps, their phase
uniform float shadow_mask;  // 1, or 0 for a monochrome tube, which has none

in vec2 uv;
out vec4 color;

const float TAU = 6.2831853;
const float GLOW = 0.09;
const float MASK = 0.22;

vec3 light(vec2 position) {
    vec3 signal = texture(picture, position / size).rgb;
    return signal * signal;
}

void main() {
    vec2 position = uv * size;
    vec2 edge = floor(position + 0.5);
    // The video amplifier softens each row along its length; rows stay apart.
    vec2 sharpness = clamp(scale, vec2(1.0), vec2(2.0, 3.0));
    vec3 beam = light(edge + clamp((position - edge) * sharpness, -0.5, 0.5));

    vec2 reach = size * vec2(1.0 / 300.0, 1.0 / 225.0);
    vec3 halo = light(position + reach * vec2(1.0, 0.4)) + light(position + reach * vec2(-0.4, 1.0))
              + light(position - reach * vec2(1.0, 0.4)) + light(position - reach * vec2(-0.4, 1.0));

    // A bright beam is wider, and fills more of the gap.
    float gap = 0.5 + 0.5 * cos(TAU * (uv.y * raster.x + raster.z));
    vec3 lines = 1.0 - raster.y * gap * (1.0 - 0.35 * beam);

    // Triads three pixels wide, staggered as the holes of a dot mask are. A small window has no room for them.
    vec2 cell = floor(gl_FragCoord.xy);
    float phosphor = mod(cell.x + 2.0 * mod(cell.y, 2.0), 3.0);
    float mask_depth = shadow_mask * MASK * clamp(size.x * scale.x / 640.0 - 0.6, 0.0, 1.0);
    vec3 mask = 1.0 - mask_depth * min(abs(vec3(0.0, 1.0, 2.0) - phosphor), 1.0);

    // Dark and middle tones get back the light that the gaps and the mask took; white has none to spare.
    vec3 gain = 1.0 + (0.6 * raster.y + 0.7 * mask_depth) * (1.0 - beam);
    color = vec4(sqrt(mix(beam * gain * lines * mask, 0.25 * halo, GLOW)), 1.0);
}
