//! Writes solids and assemblies as a `.puzzle` file, with claims for what was found out about them.

use std::collections::BTreeMap;

use crate::assembly::{Finding, Findings};
use crate::formats::puzzle::{spell_name, spell_string};
use crate::model::assembly::{Assemblies, Assembly, Cell, CellFace, Cube, Label, Touching};

/// Lists are wrapped at this width.
const LINE: usize = 100;

pub fn puzzle_file(title: Option<&str>, model: &Assemblies, findings: &Findings) -> String {
    let solids = model.solids.iter().map(|solid| {
        let copies = if solid.copies == 1 {
            String::new()
        } else {
            format!(" copies {}", solid.copies)
        };
        let cubes = solid.body.cubes().iter().map(|each| cube(model, each));
        list(
            &format!("solid {}{copies}", spell_name(&solid.name)),
            cubes,
            "",
        )
    });
    let mut parts: Vec<String> = title
        .map(|title| format!("puzzle {}\n", spell_string(title)))
        .into_iter()
        .collect();
    parts.push(solids.collect());
    parts.extend(model.assemblies.iter().map(|each| assembly(model, each)));
    parts.push(
        model
            .assemblies
            .iter()
            .zip(&findings.assemblies)
            .map(|(each, found)| claims(model, each, found))
            .collect(),
    );
    parts.join("\n")
}

/// Such as `(0,1,0)[+z=red]`.
pub fn cube(model: &Assemblies, cube: &Cube) -> String {
    let marked = cube.faces().filter(|&(_, label)| label != Label::BLANK);
    cell(
        cube.cell,
        marked
            .map(|(face, label)| mark(model, face, label))
            .collect(),
    )
}

fn mark(model: &Assemblies, face: CellFace, label: Label) -> String {
    format!("{}={}", face.side, spell_name(model.label_name(label)))
}

fn cell(cell: Cell, marks: Vec<String>) -> String {
    if marks.is_empty() {
        cell.to_string()
    } else {
        format!("{cell}[{}]", marks.join(" "))
    }
}

/// The given cells and those of the marks, each with its marks.
fn cells(
    bare: impl IntoIterator<Item = Cell>,
    marks: impl Iterator<Item = (Cell, String)>,
) -> impl Iterator<Item = String> {
    let mut cells: BTreeMap<Cell, Vec<String>> =
        bare.into_iter().map(|cell| (cell, Vec::new())).collect();
    marks.for_each(|(cell, mark)| cells.entry(cell).or_default().push(mark));
    cells.into_iter().map(|(at, marks)| cell(at, marks))
}

fn list(head: &str, items: impl Iterator<Item = String>, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines
            .last_mut()
            .filter(|line| line.len() + item.len() + indent.len() + 3 <= LINE)
        {
            Some(line) => *line += &format!(" {item}"),
            None => lines.push(item),
        }
    }
    match &lines[..] {
        [line] if indent.len() + head.len() + line.len() + 5 <= LINE => {
            format!("{indent}{head} {{ {line} }}\n")
        }
        [] => format!("{indent}{head} {{ }}\n"),
        _ => format!(
            "{indent}{head} {{\n{indent}  {}\n{indent}}}\n",
            lines.join(&format!("\n{indent}  "))
        ),
    }
}

fn assembly(model: &Assemblies, assembly: &Assembly) -> String {
    let name = |label| spell_name(model.label_name(label));
    let marks = |labels: &BTreeMap<CellFace, Label>| -> Vec<_> {
        labels
            .iter()
            .map(|(&face, &label)| (face.cell, mark(model, face, label)))
            .collect()
    };
    let (region, mut text) = (
        &assembly.region,
        format!("assembly {} {{\n", spell_name(&assembly.name)),
    );
    text += &match region
        .as_box()
        .filter(|_| region.cells()[0] == Cell::default())
    {
        Some([x, y, z]) => format!("  fill box({x}, {y}, {z})\n"),
        None => list("fill", region.cells().iter().map(Cell::to_string), "  "),
    };
    text += &match &assembly.touching {
        Touching::Anything => String::new(),
        Touching::Equal => "  touching equal\n".to_owned(),
        Touching::Pairs(pairs) => list(
            "touching",
            pairs
                .iter()
                .map(|&(a, b)| format!("{}:{}", name(a), name(b))),
            "  ",
        ),
    };
    if assembly.flat {
        text += "  turns flat\n";
    }
    if let Some(show) = &assembly.show {
        text += &list(
            if show.partly { "show partly" } else { "show" },
            cells([], marks(&show.labels).into_iter()),
            "  ",
        );
    }
    for faces in &assembly.different {
        text += &list(
            "different",
            cells(
                [],
                faces.iter().map(|face| (face.cell, face.side.to_string())),
            ),
            "  ",
        );
    }
    for put in &assembly.puts {
        let head = format!("put {}", spell_name(&model.solids[put.solid].name));
        text += &list(
            &head,
            cells(put.cells.iter().copied(), marks(&put.labels).into_iter()),
            "  ",
        );
    }
    text + "}\n"
}

/// Precondition: the assembly can be built.
fn claims(model: &Assemblies, assembly: &Assembly, finding: &Finding) -> String {
    let name = spell_name(&assembly.name);
    let count = match finding.arrangements(None) {
        Ok(count) => format!("expect arrangements {name} = {count}\n"),
        Err(_) => format!("expect not arrangements {name} = 0\n"),
    };
    let die = finding.die.map(|die| {
        format!(
            "expect die {name} {} in {}\n",
            die.hand,
            spell_name(model.label_name(die.label))
        )
    });
    count + &die.unwrap_or_default()
}
