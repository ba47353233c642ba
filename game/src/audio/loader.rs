//! Engine workaround: its own loader keeps the padding at the end of an Ogg file, which is heard as a stumble in a loop.

use super::ogg;
use crate::engine::*;
use fyrox::asset::{
    io::ResourceIo,
    loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
    state::LoadError,
};
use fyrox_sound::buffer::{DataSource, SoundBuffer};
use std::{path::PathBuf, sync::Arc};

pub struct SoundLoader;

impl ResourceLoader for SoundLoader {
    fn extensions(&self) -> &[&str] {
        &["wav", "ogg"]
    }

    fn data_type_uuid(&self) -> Uuid {
        SoundBuffer::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let file = io.load_file(&path).await.map_err(LoadError::new)?;
            let sound = decode(file).ok_or_else(|| LoadError::new("it is damaged"))?;
            Ok(LoaderPayload::new(sound))
        })
    }
}

fn decode(file: Vec<u8>) -> Option<SoundBuffer> {
    let length = ogg::length(&file);
    let padded = SoundBuffer::raw_generic(DataSource::from_memory(file)).ok()?;
    let channel_count = padded.channel_count();
    let wanted = length.and_then(|length| {
        usize::try_from(length.frames)
            .ok()?
            .checked_mul(channel_count)
    });
    let Some(samples) = wanted.and_then(|count| padded.samples().get(..count)) else {
        return Some(padded);
    };
    SoundBuffer::raw_generic(DataSource::Raw {
        sample_rate: padded.sample_rate(),
        channel_count,
        samples: samples.to_vec(),
    })
    .ok()
}
