//! Writing an export's JSON into files that are small enough for Discord.

use std::io::{Read, Write};

use anyhow::Result;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde_json::Value;

/// The size at which a file is full. It leaves room under Discord's limit of 10 MiB:
/// <https://discord.com/developers/docs/reference#uploading-files>
const MOST_BYTES: usize = 8 << 20;

pub struct ExportFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A file that is being written. It is compressed as it goes, to keep memory low.
pub(super) struct Part {
    file: GzEncoder<Vec<u8>>,
    plain_bytes: usize,
    has_games: bool,
}

impl Part {
    /// Starts a file with everything but the games, and opens the list of games.
    pub(super) fn begin(all_but_games: &Value) -> Result<Part> {
        let mut part = Part {
            file: GzEncoder::new(Vec::new(), Compression::default()),
            plain_bytes: 0,
            has_games: false,
        };
        let head = format!("{all_but_games:#}");
        part.write(head.strip_suffix("\n}").unwrap_or(&head))?;
        part.write(",\n  \"games\": [")?;
        Ok(part)
    }

    pub(super) fn add(&mut self, game: &Value) -> Result<()> {
        let comma = if self.has_games { "," } else { "" };
        self.has_games = true;
        self.write(&format!("{comma}\n{game:#}").replace('\n', "\n    "))
    }

    pub(super) fn is_full(&self) -> bool {
        self.file.get_ref().len() > MOST_BYTES
    }

    fn write(&mut self, text: &str) -> Result<()> {
        self.plain_bytes += text.len();
        Ok(self.file.write_all(text.as_bytes())?)
    }

    /// Closes the file. It has a `number` if it is one of several, and a small file that stands
    /// alone is unpacked again.
    pub(super) fn finish(mut self, number: Option<usize>) -> Result<ExportFile> {
        self.write("\n  ]\n}")?;
        let bytes = self.file.finish()?;
        Ok(match number {
            Some(number) => ExportFile { name: format!("outflank-{number}.json.gz"), bytes },
            None if self.plain_bytes > MOST_BYTES => {
                ExportFile { name: "outflank.json.gz".to_owned(), bytes }
            }
            None => {
                let mut plain = Vec::with_capacity(self.plain_bytes);
                GzDecoder::new(&bytes[..]).read_to_end(&mut plain)?;
                ExportFile { name: "outflank.json".to_owned(), bytes: plain }
            }
        })
    }
}
