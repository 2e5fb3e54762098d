//! Settings that only a mode of the page understands, so that a new mode needs no change here.

use percent_encoding::percent_decode_str;

use super::values::Setting;

/// Texts by key. A key is a mode's id, a dot and a name, such as `puzzles.level`.
///
/// ```
/// use turagapada::format::link::Link;
///
/// let link = Link::decode("#mode=puzzles&puzzles.level=3")?;
/// let own = link.settings.mode_settings.unwrap_or_default();
/// assert_eq!(own.entries(), [("puzzles.level".to_owned(), "3".to_owned())]);
/// # Ok::<(), turagapada::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModeSettings(Vec<(String, String)>);

impl ModeSettings {
    pub fn entries(&self) -> &[(String, String)] {
        &self.0
    }

    /// False, with nothing added, if the key is not well formed or is there already.
    #[must_use]
    pub fn add(&mut self, key: &str, text: &str) -> bool {
        let is_word =
            |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_new = key.split_once('.').is_some_and(|(mode, name)| is_word(mode) && is_word(name))
            && self.0.iter().all(|entry| entry.0 != key);
        if is_new {
            self.0.push((key.into(), text.into()));
        }
        is_new
    }
}

/// As in a typed link: `key=text&key=text`, with `%` and `&` escaped.
impl Setting for ModeSettings {
    fn write(&self) -> String {
        let mut written = String::new();
        for (key, text) in &self.0 {
            if !written.is_empty() {
                written.push('&');
            }
            written.push_str(key);
            written.push('=');
            for character in text.chars() {
                match character {
                    '%' => written.push_str("%25"),
                    '&' => written.push_str("%26"),
                    _ => written.push(character),
                }
            }
        }
        written
    }

    fn read(text: &str) -> Option<Self> {
        let mut settings = Self::default();
        for entry in text.split('&').filter(|entry| !entry.is_empty()) {
            let (key, text) = entry.split_once('=')?;
            settings.add(key, &percent_decode_str(text).decode_utf8_lossy()).then_some(())?;
        }
        Some(settings)
    }

    fn expected() -> String {
        "settings such as puzzles.level=3".into()
    }
}
