//! The engine of the web page: the library behind one function, from JSON to JSON.
//!
//! `src/web/engine/protocol.ts` has the same messages as TypeScript types.

mod answers;
mod host;
mod painting;
mod play;
mod problem;
mod request;
mod session;
mod toy;

use invariant::Puzzle;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::problem::Refusal;
use crate::request::Request;

/// Runs when the module is loaded.
fn main() {
    host::report_panics();
}

/// Answers a request within about this many seconds.
#[wasm_bindgen]
pub fn ask(request: &str, seconds: f64) -> String {
    let request = serde_json::from_str::<Request>(request).map_err(Refusal::bad_request);
    let answer = request.and_then(|request| answers::answer(request, &host::budget(seconds)));
    reply(answer)
}

/// Gives the text of a file in any encoding that the library reads.
#[wasm_bindgen]
pub fn decode(name: &str, contents: Vec<u8>) -> String {
    let text = Puzzle::text_of(name, contents).map_err(Refusal::from);
    reply(text.map(|text| Value::from(text).to_string()))
}

/// An answer is JSON already, so that a large report is written only once.
fn reply(answer: Result<String, Refusal>) -> String {
    match answer {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(Refusal(problems)) => json!({ "problems": problems }).to_string(),
    }
}
