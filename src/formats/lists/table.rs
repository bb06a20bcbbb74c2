//! Kaggle's table of puzzles, with a name and a dictionary of moves in each row. The dictionary is
//! found by its braces, so the separator and the order of the columns do not matter.

pub fn is_heading(line: &str) -> bool {
    let line = line.to_lowercase().replace('_', " ");
    line.contains("puzzle type") && line.contains("allowed moves") && !line.contains(['=', '{'])
}

/// The puzzle's name and its dictionary.
pub fn row(line: &str) -> Option<(Option<&str>, &str)> {
    let (start, end) = (line.find('{')?, line.rfind('}')?);
    let moves = line.get(start..=end)?;
    let mut cells = [&line[..start], &line[end + 1..]]
        .into_iter()
        .flat_map(|part| part.split([',', ';', '\t', '"', ' ']));
    Some((cells.find(|cell| cell.contains(char::is_alphabetic)), moves))
}
