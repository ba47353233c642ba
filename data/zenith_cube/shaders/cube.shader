// A numbered cube, lit by the scene's light nodes.
(
    name: "Cube",
    resources: [
        (name: "numbers", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "color", kind: Color(r: 255, g: 255, b: 255, a: 255)),
            // Which tile of the 4 by 3 sheet the front face bears.
            (name: "tile", kind: Float(value: 0.0)),
            // Light of its own along the edges; above 1 it blooms.
            (name: "edgeGlow", kind: Float(value: 0.3)),
            // Strength of the shimmer, from 0 to 1.
            (name: "rainbow", kind: Float(value: 0.0)),
            // Set by the Palette script.
            (name: "time", kind: Float(value: 0.0)),
            // The lean renderer draws all cubes at once, and hands over the values above as a bone matrix.
            (name: "inCrowd", kind: Float(value: 0.0)),
        ])),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_lightsBlock", kind: PropertyGroup([]), binding: 3),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 4),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 2) in vec3 normal;
                layout(location = 7) in vec2 copy;
                // Tile, edge glow, rainbow and time. Not `flat`, for which Apple's drivers and ANGLE rewrite the indices
                // at every draw.
                out vec4 look;
                out vec3 local;
                out vec3 light;
                out vec3 body;
                out vec3 ink;
                out float front;

                // The length of a light's direction is its intensity.
                vec3 lightAt(vec3 place, vec3 normal) {
                    vec3 sum = S_SRGBToLinear(fyrox_lightData.ambientLightColor).rgb;
                    for (int i = 0; i < min(fyrox_lightsBlock.lightCount, 16); ++i) {
                        vec4 light = fyrox_lightsBlock.lightsColorRadius[i];
                        vec3 axis = fyrox_lightsBlock.lightsDirection[i];
                        float power = length(axis);
                        vec3 toLight = axis / max(power, 0.0001);
                        if (light.w < 100000.0) {
                            vec3 offset = fyrox_lightsBlock.lightsPosition[i] - place;
                            vec2 cone = fyrox_lightsBlock.lightsParameters[i];
                            power *= S_LightDistanceAttenuation(length(offset), light.w);
                            if (cone.y > -1.0) {
                                power *= smoothstep(cone.y, cone.x, dot(normalize(offset), toLight));
                            }
                            toLight = normalize(offset);
                        }
                        sum += S_SRGBToLinear(light).rgb * power * max(dot(normal, toLight), 0.0);
                    }
                    return sum;
                }

                void main() {
                    mat4 member = mat4(1.0);
                    vec4 color = properties.color;
                    look = vec4(properties.tile, properties.edgeGlow, properties.rainbow, properties.time);
                    if (properties.inCrowd > 0.0) {
                        member = fyrox_boneMatrices.matrices[int(copy.x) * 2];
                        color = fyrox_boneMatrices.matrices[int(copy.x) * 2 + 1][0];
                        look = fyrox_boneMatrices.matrices[int(copy.x) * 2 + 1][1];
                    }
                    mat4 world = fyrox_instanceData.worldMatrix * member;
                    light = lightAt((world * vec4(position, 1.0)).xyz, normalize(mat3(world) * normal));
                    body = S_SRGBToLinear(color).rgb;
                    // Whichever of dark and white ink has the more contrast.
                    ink = S_Luminance(body) > 0.27 ? vec3(0.003, 0.006, 0.02) : vec3(0.84);
                    local = position;
                    front = step(0.99, normal.z);
                    gl_Position = fyrox_instanceData.worldViewProjection * (member * vec4(position, 1.0));
                }
            "#,
            fragment_shader: r#"
                in vec4 look;
                in vec3 local;
                in vec3 light;
                in vec3 body;
                in vec3 ink;
                in float front;
                out vec4 result;

                void main() {
                    vec3 reach = abs(local);
                    // The middle one of three coordinates grows towards the nearest edge, on any face.
                    float edge = smoothstep(0.3, 0.47, clamp(reach.x, min(reach.y, reach.z), max(reach.y, reach.z)));
                    vec3 color = body;
                    if (look.z > 0.0) {
                        vec3 hue = 0.5 + 0.5 * cos(vec3(0.0, 2.1, 4.2) + (local.x + local.y) * 4.0 - look.w * 3.0);
                        color = mix(color, hue, look.z * (0.55 + 0.45 * edge));
                    }
                    color *= light * (1.0 + 0.3 * local.y) + edge * edge * look.y;
                    vec2 face = clamp(vec2(local.x, -local.y) / 0.94 + 0.5, 0.02, 0.98);
                    vec2 uv = (floor(vec2(mod(look.x + 0.5, 4.0), (look.x + 0.5) / 4.0)) + face) / vec2(4.0, 3.0);
                    result = vec4(mix(color, ink, texture(numbers, uv, -0.5).r * front), 1.0);
                }
            "#,
        ),
    ],
)
