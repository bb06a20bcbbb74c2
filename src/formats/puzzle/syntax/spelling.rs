//! Writes names, strings and turns so that the grammar reads them back.

use std::borrow::Cow;

use super::grammar::Origin;
use super::grammar::Rule;
use super::tree::parse;
use crate::base::text::is_command;

fn matches_whole(rule: Rule, text: &str) -> bool {
    let is_simple = !text.is_empty()
        && text
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_simple
        || !text.contains('`')
            && parse(rule, text, Origin::At(0)).is_ok_and(|node| node.text() == text)
}

fn in_backticks(name: &str) -> String {
    let name = if name.is_empty() { "_" } else { name };
    format!("`{}`", name.replace(|c| c == '`' || is_command(c), "_"))
}

/// In backticks if it holds odd signs. Backticks and control characters cannot be written, and
/// become `_`.
pub fn spell_name(name: &str) -> Cow<'_, str> {
    if matches_whole(Rule::name, name) {
        name.into()
    } else {
        in_backticks(name).into()
    }
}

pub fn spell_string(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace(is_command, " ")
    )
}

/// A power of a move, such as `R2'`. It is put in brackets if the short spelling would be read as
/// another move, which `is_move` tells.
pub fn spell_turn(name: &str, power: i64, is_move: impl Fn(&str) -> bool) -> String {
    let count = if power.abs() == 1 {
        String::new()
    } else {
        power.abs().to_string()
    };
    let prime = if power < 0 { "'" } else { "" };
    let is_plain = matches_whole(Rule::move_name, name);
    let base = if is_plain {
        name.to_owned()
    } else {
        in_backticks(name)
    };
    let clashes = (1..=count.len()).any(|digits| is_move(&format!("{name}{}", &count[..digits])))
        || power < 0 && is_move(&format!("{name}{count}'"));
    if clashes {
        format!("({base}){count}{prime}")
    } else {
        format!("{base}{count}{prime}")
    }
}
