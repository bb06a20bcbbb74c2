//! BurrTools files. The counts are those that `burrTxt` gives for the same text.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use invariant::{Puzzle, Target};

use crate::program::{assert_refused, check, run};

const FILE: &str = r#"<?xml version="1.0"?>
<puzzle version="2">
<gridType type="0"/>
<colors><color red="255" green="0" blue="0"/><color red="0" green="0" blue="255"/></colors>
<shapes>
<voxel x="2" y="1" z="1" type="0" name="a &amp; b">#1#</voxel>
<voxel x="2" y="2" z="1" type="0">###_</voxel>
<voxel x="4" y="3" z="1" type="0">#1##2+#+##++#2#</voxel>
</shapes>
<problems>
<problem state="0" maxHoles="1">
<shapes><shape id="0" min="0" max="4"/><shape id="1" min="1" max="3"/></shapes>
<result id="2"/>
<bitmap><pair piece="0" result="1"/></bitmap>
</problem>
</problems>
</puzzle>"#;
const COUNT: &str = "832";

fn count(bytes: impl Into<Vec<u8>>) -> String {
    let puzzle = Puzzle::load("file", bytes).unwrap();
    let (_, count) = puzzle.arrangements(&Default::default()).remove(0);
    count.unwrap().to_string()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_file_is_read_plain_or_gzipped_and_survives_both_conversions() {
    assert_eq!([count(FILE), count(gzipped(FILE.as_bytes()))], [COUNT; 2]);
    let mut text = FILE.to_owned();
    for target in [Target::Puzzle, Target::BurrTools] {
        text = Puzzle::load("file", text)
            .unwrap()
            .convert(target)
            .unwrap()
            .text;
        assert_eq!(count(text.clone()), COUNT);
    }
    assert!(check(FILE, &[]).stdout.contains("taken apart"));
}

#[test]
fn faults_are_named() {
    for (sound, faulty, message) in [
        ("type=\"0\"/>", "type=\"2\"/>", "grid of spheres"),
        ("###_", "###", "needs 4 cells"),
        ("###_", "##?_", "means nothing"),
        ("###_", "###7_", "no colour 7"),
        ("###_", "____", "no cells"),
        ("id=\"1\"", "id=\"9\"", "no shape 9"),
        ("min=\"1\"", "min=\"5\"", "range"),
        ("x=\"4\"", "x=\"-4\"", "cannot be"),
        ("<result id=\"2\"/>", "", "no problem with a result"),
        ("</puzzle>", "", "XML"),
        ("</puzzle>", &"<a>".repeat(100_000), "limit"),
    ] {
        assert_refused(
            &check(FILE.replacen(sound, faulty, 1), &[]),
            &[message, "test.puzzle:"],
        );
    }
    assert_refused(&check(&gzipped(FILE.as_bytes())[..60], &[]), &["damaged"]);
}

#[test]
fn a_file_that_unpacks_to_too_much_is_refused() {
    let members = gzipped(&vec![b' '; 1 << 20]).repeat(129);
    assert_refused(&check(members, &[]), &["limit", "unpacked"]);
}

#[test]
fn no_byte_of_a_file_can_cause_a_panic() {
    let mut refused = 0;
    for at in 0..FILE.len() {
        for byte in *b"0<\xf6" {
            let mut bytes = FILE.as_bytes().to_vec();
            bytes[at] = byte;
            match Puzzle::load("file", bytes) {
                Ok(puzzle) => {
                    assert!(puzzle.convert(Target::BurrTools).is_ok() || puzzle.solids().len() < 2)
                }
                Err(error) => refused += usize::from(!error.to_string().is_empty()),
            }
        }
    }
    assert!(refused > FILE.len());
}

#[test]
fn rules_that_burrtools_lacks_are_not_dropped() {
    assert_refused(
        &run(&["convert", "die-box", "--to", "burrtools"]),
        &["labels"],
    );
    assert_refused(
        &run(&["convert", "cube3", "--to", "burrtools"]),
        &["no `assembly`"],
    );
}
