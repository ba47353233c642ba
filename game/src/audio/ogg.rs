//! What an Ogg Vorbis file's headers say of its length.

/// A page's header ends with the count of its segments.
const HEADER: usize = 27;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Length {
    pub frames: u64,
    pub frames_a_second: u32,
}

/// Nothing for any other kind of file.
pub fn length(file: &[u8]) -> Option<Length> {
    let vorbis = file.get(HEADER + 1..)?.strip_prefix(b"\x01vorbis")?;
    let frames_a_second = u32::from_le_bytes(*vorbis.get(5..)?.first_chunk()?);
    let last = std::iter::successors(Some(file), |page| next_page(page)).last()?;
    Some(Length {
        frames: u64::from_le_bytes(*last.get(6..)?.first_chunk()?),
        frames_a_second,
    })
}

fn next_page(page: &[u8]) -> Option<&[u8]> {
    let count = usize::from(*page.get(HEADER - 1)?);
    let segments = page.get(HEADER..HEADER + count)?;
    let body: usize = segments.iter().copied().map(usize::from).sum();
    page.get(HEADER + count + body..)
        .filter(|next| next.len() >= HEADER && next.starts_with(b"OggS"))
}
