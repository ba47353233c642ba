//! The address of the web site that SHARE links to.

use anyhow::{Error, Result, ensure};
use std::str::FromStr;

/// The desktop game and FyroxEd take the address from this when they are compiled.
pub const VARIABLE: &str = "NIGHT_ARCADE_ADDRESS";

#[derive(Clone)]
pub struct Address(String);

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(address: &str) -> Result<Self> {
        let is_plain =
            !address.contains(|sign: char| sign.is_whitespace() || "\"<>?#".contains(sign));
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        let host = rest
            .split(['/', ':'])
            .next()
            .unwrap_or_default()
            .to_lowercase();
        ensure!(
            is_plain && ["https", "http"].contains(&scheme) && !host.is_empty(),
            "{address:?} is not an address such as https://example.org/arcade, with no query"
        );
        ensure!(
            !host.ends_with(".itch.io"),
            "itch.io does not pass a link's query on to the game; name a copy of the site on another host"
        );
        Ok(Self(address.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::Address;

    #[test]
    fn only_an_address_whose_query_reaches_the_game_is_taken() {
        let refusal = |text: &str| text.parse::<Address>().err().map(|error| error.to_string());
        assert_eq!(refusal("https://example.org/itch.io"), None);
        assert!(
            refusal("https://Someone.Itch.io/arcade")
                .unwrap()
                .contains("another host")
        );
        for wrong in [
            "example.org",
            "https://",
            "https://example.org/?a",
            "https://a/\"b",
        ] {
            assert!(
                refusal(wrong).unwrap().contains("is not an address"),
                "{wrong}"
            );
        }
    }
}
