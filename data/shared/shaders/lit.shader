// Solid things, lit at their vertices by the scene's light nodes, in exponential fog.
// The lean renderer also draws the engine's standard material with it.
(
    name: "Lit",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255)),
            (name: "texCoordScale", kind: Vector2(value: (1.0, 1.0))),
            // Brightness of the parts that glow: those where the texture is half transparent.
            (name: "selfLight", kind: Float(value: 0.0)),
            (name: "rimColor", kind: Color(r: 0, g: 0, b: 0, a: 255)),
            (name: "fogColor", kind: Color(r: 0, g: 0, b: 0, a: 255)),
            // Per unit of depth behind the plane of play, z = 0.
            (name: "fogDensity", kind: Float(value: 0.0)),
            // Its alpha is the thickness of the mist.
            (name: "mistColor", kind: Color(r: 0, g: 0, b: 0, a: 0)),
            // The mist is thickest below the first height, and gone above the second.
            (name: "mistHeights", kind: Vector2(value: (-4.0, -1.0))),
            // Reads the texture at each vertex and not at each pixel. For models that take flat colours from a palette.
            (name: "faceted", kind: Bool(value: false)),
        ])),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 3),
        (name: "fyrox_lightsBlock", kind: PropertyGroup([]), binding: 4),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 5),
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
                layout(location = 1) in vec2 texCoord;
                layout(location = 2) in vec3 normal;
                layout(location = 4) in vec4 boneWeights;
                layout(location = 5) in vec4 boneIndices;
                out vec2 uv;
                out vec3 light;
                out vec3 added;
                out vec3 glow;

                // Within a fifth of a step of the sRGB curve, and much cheaper than its power.
                vec3 linear(vec3 c) {
                    return mix(c / 12.92, (((-0.109655 * c + 0.511604) * c + 0.569836) * c + 0.026455) * c + 0.001144, step(0.04045, c));
                }

                // The length of a light's direction is its intensity.
                vec3 lightAt(vec3 place, vec3 normal) {
                    vec3 sum = linear(fyrox_lightData.ambientLightColor.rgb);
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
                        sum += linear(light.rgb) * power * max(dot(normal, toLight), 0.0);
                    }
                    return sum;
                }

                // Most vertices follow one bone. Software GL would run a `for` once more than it has to.
                mat4 skinning() {
                    bool skinned = fyrox_instanceData.useSkeletalAnimation;
                    mat4 skin = mat4(0.0);
                    float weight = 0.0;
                    int i = 0;
                    do {
                        skin += fyrox_boneMatrices.matrices[int(boneIndices[i])] * boneWeights[i];
                        weight += boneWeights[i];
                    } while (++i < 4 && skinned && weight < 0.9999);
                    return skinned ? skin : mat4(1.0);
                }

                void main() {
                    mat4 skin = skinning();
                    vec4 local = skin * vec4(position, 1.0);
                    vec3 place = (fyrox_instanceData.worldMatrix * local).xyz;
                    vec3 facing = normalize(mat3(fyrox_instanceData.worldMatrix) * mat3(skin) * normal);
                    float rim = 1.0 - abs(dot(facing, normalize(fyrox_cameraData.position - place)));
                    float clear = exp(properties.fogDensity * min(place.z, 0.0));
                    float mist = properties.mistColor.a * (1.0 - clear * clear * clear)
                        * (1.0 - smoothstep(properties.mistHeights.x, properties.mistHeights.y, place.y));
                    vec3 tint = linear(properties.diffuseColor.rgb) * clear * (1.0 - mist);
                    light = tint * lightAt(place, facing);
                    glow = tint * properties.selfLight;
                    added = mix(linear(properties.fogColor.rgb), linear(properties.rimColor.rgb) * rim * rim * rim, clear);
                    added = mix(added, linear(properties.mistColor.rgb), mist);
                    uv = texCoord * properties.texCoordScale;
                    if (properties.faceted) {
                        vec4 texel = textureLod(diffuseTexture, uv, 0.0);
                        float glowing = min(2.0 - 2.0 * texel.a, 1.0) * sign(properties.selfLight);
                        added += linear(texel.rgb) * mix(light, glow, glowing);
                    }
                    gl_Position = fyrox_instanceData.worldViewProjection * local;
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec3 light;
                in vec3 added;
                in vec3 glow;
                out vec4 result;

                // Within a fifth of a step of the sRGB curve, and much cheaper than its power.
                vec3 linear(vec3 c) {
                    return mix(c / 12.92, (((-0.109655 * c + 0.511604) * c + 0.569836) * c + 0.026455) * c + 0.001144, step(0.04045, c));
                }

                void main() {
                    if (properties.faceted) {
                        result = vec4(added, 1.0);
                    } else {
                        vec4 texel = texture(diffuseTexture, uv);
                        float glowing = min(2.0 - 2.0 * texel.a, 1.0) * sign(properties.selfLight);
                        result = vec4(linear(texel.rgb) * mix(light, glow, glowing) + added, 1.0);
                    }
                }
            "#,
        ),
    ],
)
