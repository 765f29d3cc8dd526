//! The runs inside an exported page. They are in base64, so no text of theirs
//! can be taken for markup. The page also has a still: what it shows of its first
//! run where no script runs.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::Fault;

/// What follows this, up to the next tag, is the runs with spaces between.
const SLOT: &str = r#"<script id="runs" type="text/plain">"#;

/// The still is between these two.
const STILL: [&str; 2] = [r#"<section id="still">"#, "</section>"];

/// What a page shows where no script runs, as in a phone's preview of a file.
pub struct Still {
    /// The name of the program.
    pub title: &'static str,
    /// The address of a picture of the run, with its data inside.
    pub picture: String,
    pub caption: String,
    pub result: String,
    /// A very long run has none.
    pub code: Option<String>,
}

impl Still {
    fn as_html(&self) -> String {
        let [title, picture, caption, result] =
            [self.title, &self.picture, &self.caption, &self.result]
                .map(escaped);
        let mut html = format!(
            "<h1>{title}</h1>\
             <img src=\"{picture}\" alt=\"A moment of the run\" width=\"320\" height=\"240\">\
             <h2>{result}</h2><p>{caption}</p>\
             <p>This is only a preview. To watch the run and race it, open this \
             file in a browser that runs JavaScript. On an iPhone, ask your friend \
             for a link instead.</p>"
        );
        if let Some(code) = &self.code {
            html += &format!(
                "<p>If you have {title}, copy this code, and choose Paste there:</p>\
                 <p><code>{}</code></p>",
                escaped(code)
            );
        }
        html
    }
}

/// Text that cannot be taken for markup.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// What comes before a page's still, and what comes after it.
fn around_still(page: &str) -> Option<(&str, &str)> {
    let (before, rest) = page.split_at(page.find(STILL[0])? + STILL[0].len());
    Some((before, &rest[rest.find(STILL[1])?..]))
}

/// A text without the stills of any pages in it, whose codes only repeat a run.
pub fn without_stills(mut text: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    while let Some((before, after)) = around_still(text) {
        kept += before;
        text = after;
    }
    if kept.is_empty() { text.into() } else { (kept + text).into() }
}

/// A page in three parts, of which the middle one is its runs.
fn split(page: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = page.split_at(page.find(SLOT)? + SLOT.len());
    let (runs, after) = rest.split_at(rest.find('<').unwrap_or(rest.len()));
    Some((before, runs, after))
}

/// The arcade's `page` with these runs and this still, in place of any that it had.
pub fn with_runs(
    page: &str,
    runs: &[Vec<u8>],
    still: &Still,
) -> Result<String, Fault> {
    let no_place =
        || Fault::Unreadable("the page has no place for a run".into());
    let (head, rest) = around_still(page).ok_or_else(no_place)?;
    let (before, _, after) = split(rest).ok_or_else(no_place)?;
    let runs = Vec::from_iter(runs.iter().map(|run| STANDARD.encode(run)));
    Ok([head, &still.as_html(), before, &runs.join(" "), after].concat())
}

/// The runs of each of Encore's pages in `text`: a run and then its ghosts.
pub fn runs_in(mut text: &str) -> Result<Vec<Vec<Vec<u8>>>, Fault> {
    let decode = |run| {
        STANDARD.decode(run).map_err(|_| {
            Fault::Unreadable("the page is cut short, or damaged".into())
        })
    };
    let mut pages = Vec::new();
    while let Some((_, runs, after)) = split(text) {
        let runs: Vec<_> =
            runs.split_whitespace().map(decode).collect::<Result<_, _>>()?;
        pages.extend((!runs.is_empty()).then_some(runs));
        text = after;
    }
    Ok(pages)
}
