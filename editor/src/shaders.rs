//! Typos in a `.shader` file's GLSL, found without a graphics driver: bad syntax, and names that nothing declares.
//! A mismatch of types shows only in the game's log.

use glsl::{parser::Parse, syntax::ShaderStage};
use std::collections::BTreeSet;

/// The words of GLSL ES 3.00, but for its types and what begins with `gl_`, and the engine's `PI`.
const KNOWN: &str = "PI abs acos acosh all any asin asinh atan atanh break case ceil centroid clamp const continue cos \
    cosh cross dFdx dFdy default degrees determinant discard distance do dot else equal exp exp2 faceforward false flat \
    floatBitsToInt floatBitsToUint floor for fract fwidth greaterThan greaterThanEqual highp if in inout intBitsToFloat \
    invariant inverse inversesqrt isinf isnan layout length lessThan lessThanEqual location log log2 lowp \
    matrixCompMult max mediump min mix mod modf normalize not notEqual out outerProduct packHalf2x16 packSnorm2x16 \
    packUnorm2x16 pow precision radians reflect refract return round roundEven sign sin sinh smooth smoothstep sqrt \
    std140 step struct switch tan tanh texelFetch texelFetchOffset texture textureGrad textureGradOffset textureLod \
    textureLodOffset textureOffset textureProj textureProjGrad textureProjLod textureSize transpose true trunc \
    uintBitsToFloat uniform unpackHalf2x16 unpackSnorm2x16 unpackUnorm2x16 void while bool int uint float";

const END: &str = "float end_of_source;";

/// Each with its line in the file.
pub fn typos(file: &str) -> Vec<String> {
    // Resources and their properties are named in quotes.
    let resources: BTreeSet<_> = file
        .split("name:")
        .skip(1)
        .filter_map(|rest| rest.split('"').nth(1))
        .collect();
    let mut found = Vec::new();
    for (start, opening) in file.match_indices("r#\"") {
        let source = file[start + opening.len()..]
            .split("\"#")
            .next()
            .unwrap_or_default();
        let mistake = syntax_error(source).or_else(|| unknown_name(source, &resources));
        found.extend(mistake.map(|(line, cause)| {
            format!(
                "line {}: {cause}",
                file[..start].matches('\n').count() + line + 1
            )
        }));
    }
    found
}

/// The parser stops in silence at what it cannot read, so a last declaration shows whether it came to the end.
fn parses(source: &str) -> bool {
    let last = |source: &str| ShaderStage::parse(source).ok()?.into_iter().last();
    last(&format!("{source}\n{END}")) == last(END)
}

/// The line and the cause, from the engine's words for a file that is not RON.
pub fn bad_ron(error: &str) -> Option<String> {
    let after = |label| error.split_once(label)?.1.split([',', ' ']).next();
    Some(format!(
        "line {}: it cannot be read ({})",
        after("line: ")?,
        after("code: ")?
    ))
}

/// Lines are counted from 0.
fn syntax_error(source: &str) -> Option<(usize, String)> {
    if parses(source) {
        return None;
    }
    // The parser does not say where it stopped. So this finds the first line whose removal mends the source.
    let lines: Vec<_> = source.lines().collect();
    let mends = |line: &usize| parses(&[&lines[..*line], &lines[line + 1..]].concat().join("\n"));
    Some(match (0..lines.len()).find(mends) {
        Some(line) => (line, format!("this is not GLSL: {}", lines[line].trim())),
        None => (0, "the GLSL that begins here has bad syntax".to_owned()),
    })
}

fn unknown_name(source: &str, resources: &BTreeSet<&str>) -> Option<(usize, String)> {
    let mut tokens = Vec::new();
    let uncommented = source.split("/*").enumerate().map(|(index, piece)| {
        match piece.split_once("*/").filter(|_| index > 0) {
            Some((comment, rest)) => "\n".repeat(comment.matches('\n').count()) + rest,
            None => piece.to_owned(),
        }
    });
    let uncommented: String = uncommented.collect();
    for (line, text) in uncommented.lines().enumerate() {
        let code = text.split("//").next().unwrap_or_default().as_bytes();
        let words = code
            .chunk_by(|a, b| is_in_word(*a) && is_in_word(*b))
            .filter_map(|token| str::from_utf8(token).ok());
        tokens.extend(
            words
                .filter(|token| !token.trim().is_empty())
                .map(|token| (line, token, text.trim_start().starts_with('#'))),
        );
    }
    let is_name =
        |token: &str| token.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
    let mut declared = resources.clone();
    let mut depth = 0;
    for pair in tokens.windows(2) {
        let (_, before, _) = pair[0];
        let (_, token, in_directive) = pair[1];
        depth += i32::from(token == "(") - i32::from(token == ")");
        let follows_type =
            is_name(before) && !["return", "else", "case"].contains(&before) || before == "]";
        declared
            .extend((in_directive || follows_type || before == "," && depth == 0).then_some(token));
    }
    let unknown = tokens.windows(4).find(|four| {
        let owner = four[1].1;
        let before = four[2].1;
        let name = four[3].1;
        // Of members, only those of the file's own groups of properties are known here.
        let is_checked = before != "."
            || four[0].1 != "." && resources.contains(owner) && !owner.starts_with("fyrox_");
        is_name(name) && is_checked && !declared.contains(name) && !is_built_in(name)
    })?;
    Some((unknown[3].0, format!("nothing is named {}", unknown[3].1)))
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The engine's own functions begin with `S_` or `Internal_`, and its types with `T`.
fn is_built_in(name: &str) -> bool {
    let kind = name.trim_end_matches(['2', '3', '4', 'x']);
    KNOWN.split_whitespace().any(|known| known == name)
        || kind != name && ["vec", "ivec", "uvec", "bvec", "mat"].contains(&kind)
        || [
            "gl_",
            "S_",
            "Internal_",
            "T",
            "sampler",
            "usampler",
            "isampler",
        ]
        .iter()
        .any(|start| name.starts_with(start))
}
