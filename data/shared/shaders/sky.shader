// A gradient by height in the world, with optional tiles laid over it.
(
    name: "Sky",
    resources: [
        (name: "tiles", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "topColor", kind: Color(r: 0, g: 0, b: 0, a: 255)),
            (name: "bottomColor", kind: Color(r: 0, g: 0, b: 0, a: 255)),
            // The heights at which it has the bottom and the top colour.
            (name: "heights", kind: Vector2(value: (-5.0, 5.0))),
            // In units.
            (name: "tileSize", kind: Float(value: 1.0)),
            // Tiles side by side in the texture; each cell picks one.
            (name: "tileVariants", kind: Float(value: 1.0)),
            (name: "tileOpacity", kind: Float(value: 0.0)),
            // A sky with no tiles is drawn in half the time with this off.
            (name: "tiled", kind: Bool(value: true)),
        ])),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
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
                out vec2 place;

                void main() {
                    place = (fyrox_instanceData.worldMatrix * vec4(position, 1.0)).xy;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                out vec4 result;

                // Within a fifth of a step of the sRGB curve, and much cheaper than its power.
                vec3 linear(vec3 c) {
                    return mix(c / 12.92, (((-0.109655 * c + 0.511604) * c + 0.569836) * c + 0.026455) * c + 0.001144, step(0.04045, c));
                }

                void main() {
                    float height = (place.y - properties.heights.x) / (properties.heights.y - properties.heights.x);
                    vec3 color = mix(properties.bottomColor.rgb, properties.topColor.rgb, clamp(height, 0.0, 1.0));
                    if (properties.tiled) {
                        vec2 cell = floor(place / properties.tileSize);
                        vec2 within = place / properties.tileSize - cell;
                        float variant = floor(fract(dot(cell * cell.yx + cell, vec2(0.618, 0.239))) * properties.tileVariants);
                        vec4 tile = textureLod(tiles, vec2((variant + within.x) / properties.tileVariants, 1.0 - within.y), 0.0);
                        color = mix(color, tile.rgb, tile.a * properties.tileOpacity);
                    }
                    result = vec4(linear(color), 1.0);
                }
            "#,
        ),
    ],
)
