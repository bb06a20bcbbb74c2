//! Writes a design as a `.puzzle` file, with claims for what was found out about it.

use crate::assembly::{Finding, Findings};
use crate::formats::puzzle::{spell_name, write_assemblies};
use crate::model::assembly::{Assemblies, Assembly};

pub fn puzzle_file(title: Option<&str>, model: &Assemblies, findings: &Findings) -> String {
    let found = model.assemblies.iter().zip(&findings.assemblies);
    let claims: String = found
        .map(|(each, found)| claims(model, each, found))
        .collect();
    format!("{}\n{claims}", write_assemblies(title, model, &[]))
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
