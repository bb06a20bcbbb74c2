//! An SVG picture that grows to hold what is drawn on it. `picture.css` gives the classes their
//! look.

use svg::Node;
use svg::node::Text;
use svg::node::element::Element;
use textwrap::core::display_width;

use super::colour::Rgb;
use super::point::{Point, at, rounded};
use crate::base::text::printable;

pub const STYLE: &str = include_str!("picture.css");
/// Room for strokes that reach past the shapes.
const INLINE_MARGIN: f64 = 4.0;
const FILE_MARGIN: f64 = 16.0;

pub struct Picture {
    title: String,
    elements: Vec<Element>,
    /// The top left and the bottom right corner.
    bounds: Option<(Point, Point)>,
}

/// A class of the style sheet, and a fill for the classes that give none.
#[derive(Clone, Copy)]
pub struct Ink(&'static str, Option<Rgb>);

impl From<&'static str> for Ink {
    fn from(class: &'static str) -> Self {
        Self(class, None)
    }
}

impl From<(&'static str, Rgb)> for Ink {
    fn from((class, fill): (&'static str, Rgb)) -> Self {
        Self(class, Some(fill))
    }
}

/// A user's text without the characters that XML forbids or that a viewer would obey.
pub fn legible(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// At most `most` characters, the last of them an ellipsis if some are left out.
pub fn clipped(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// A generous guess, since the font is the viewer's.
pub fn text_width(text: &str, size: f64) -> f64 {
    let capitals = text.chars().filter(|letter| letter.is_uppercase()).count();
    (display_width(&legible(text)) as f64 * 0.58 + capitals as f64 * 0.13) * size
}

impl Picture {
    /// The title is what a screen reader says.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            elements: Vec::new(),
            bounds: None,
        }
    }

    pub fn size(&self) -> Point {
        self.bounds
            .map_or(Point::default(), |(low, high)| high - low)
    }

    pub fn polygon(&mut self, ink: impl Into<Ink>, corners: Vec<Point>) {
        self.path(ink.into(), [corners], "z");
    }

    /// A polygon that a page can find by its number in facelet order.
    pub fn sticker(&mut self, ink: impl Into<Ink>, corners: Vec<Point>, number: usize) {
        self.polygon(ink, corners);
        let element = self.elements.last_mut().expect("just added");
        element.assign("data-sticker", number);
    }

    /// All in one element, which keeps a large picture small.
    pub fn polygons(
        &mut self,
        ink: impl Into<Ink>,
        polygons: impl IntoIterator<Item = Vec<Point>>,
    ) {
        self.path(ink.into(), polygons, "z");
    }

    pub fn lines(&mut self, ink: impl Into<Ink>, lines: impl IntoIterator<Item = Vec<Point>>) {
        self.path(ink.into(), lines, "");
    }

    fn path(&mut self, ink: Ink, parts: impl IntoIterator<Item = Vec<Point>>, ending: &str) {
        let mut data = String::new();
        for part in parts {
            part.iter()
                .for_each(|&point| self.cover(point, Point::default()));
            data += &format!(
                "M{}{ending}",
                part.iter()
                    .map(Point::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            );
        }
        if !data.is_empty() {
            self.add("path", ink, &[]).assign("d", data);
        }
    }

    /// Clockwise, between two angles that are less than a full turn apart.
    pub fn arc(&mut self, ink: impl Into<Ink>, centre: Point, radius: f64, from: f64, to: f64) {
        self.cover(centre, at(radius, radius));
        let [start, end] = [from, to].map(|angle| centre + Point::polar(radius, angle));
        let data = format!(
            "M{start}A{} 0 {} 1 {end}",
            at(radius, radius),
            u8::from(to - from > 180.0)
        );
        self.add("path", ink.into(), &[]).assign("d", data);
    }

    pub fn circle(&mut self, ink: impl Into<Ink>, centre: Point, radius: f64) {
        self.cover(centre, at(radius, radius));
        self.add(
            "circle",
            ink.into(),
            &[("cx", centre.x), ("cy", centre.y), ("r", radius)],
        );
    }

    pub fn rounded_box(&mut self, ink: impl Into<Ink>, centre: Point, size: Point, radius: f64) {
        self.cover(centre, size * 0.5);
        let Point { x, y } = centre - size * 0.5;
        self.add(
            "rect",
            ink.into(),
            &[
                ("x", x),
                ("y", y),
                ("width", size.x),
                ("height", size.y),
                ("rx", radius),
            ],
        );
    }

    pub fn text(&mut self, ink: impl Into<Ink>, centre: Point, size: f64, text: &str) {
        if text.is_empty() {
            return;
        }
        self.cover(centre, at(text_width(text, size) / 2.0, size * 0.6));
        self.write(ink.into(), centre, size, text)
            .assign("text-anchor", "middle");
    }

    pub fn text_from(&mut self, ink: impl Into<Ink>, left: Point, size: f64, text: &str) {
        let half = text_width(text, size) / 2.0;
        self.cover(left + at(half, 0.0), at(half, size * 0.6));
        self.write(ink.into(), left, size, text);
    }

    /// Adds a paragraph beneath all the rest, wrapped to its width.
    pub fn footnote(&mut self, text: &str) {
        const LETTER: f64 = 13.0;
        const NARROWEST: f64 = 300.0;
        let (low, high) = self.bounds.unwrap_or_default();
        let columns = ((high.x - low.x).max(NARROWEST) / (LETTER * 0.6)) as usize;
        for (line, number) in textwrap::wrap(text, columns).iter().zip(1..) {
            self.text_from(
                "ink",
                at(low.x, high.y + 18.0 * f64::from(number)),
                LETTER,
                line,
            );
        }
    }

    fn write(&mut self, ink: Ink, anchor: Point, size: f64, text: &str) -> &mut Element {
        // Not every viewer knows `dominant-baseline`.
        let element = self.add(
            "text",
            ink,
            &[
                ("x", anchor.x),
                ("y", anchor.y + size * 0.36),
                ("font-size", size),
            ],
        );
        element.append(Text::new(legible(text)));
        element
    }

    /// Draws `other` with its top left corner at `corner`.
    pub fn insert(&mut self, other: Self, corner: Point) {
        self.cover(corner + other.size() * 0.5, other.size() * 0.5);
        let mut group = Element::new("g");
        group.assign(
            "transform",
            format!("translate({})", corner - other.bounds.unwrap_or_default().0),
        );
        other
            .elements
            .into_iter()
            .for_each(|element| group.append(element));
        self.elements.push(group);
    }

    fn add(&mut self, name: &str, Ink(class, fill): Ink, numbers: &[(&str, f64)]) -> &mut Element {
        let mut element = Element::new(name);
        if !class.is_empty() {
            element.assign("class", class);
        }
        if let Some(fill) = fill {
            element.assign("fill", fill.to_string());
        }
        numbers
            .iter()
            .for_each(|&(name, number)| element.assign(name, rounded(number)));
        self.elements.push(element);
        self.elements.last_mut().expect("just added")
    }

    /// Makes room as far as `reach` to either side of `centre`.
    pub fn cover(&mut self, centre: Point, reach: Point) {
        let (from, to) = (centre - reach, centre + reach);
        let (low, high) = self.bounds.unwrap_or((from, to));
        self.bounds = Some((
            at(low.x.min(from.x), low.y.min(from.y)),
            at(high.x.max(to.x), high.y.max(to.y)),
        ));
    }

    /// For a page that holds [`STYLE`].
    pub fn inline(self) -> String {
        self.root(INLINE_MARGIN, Vec::new()).to_string()
    }

    /// A file with a background of its own, so that it can be read on a page of any colour.
    pub fn file(self) -> String {
        let (mut backdrop, mut style) = (Self::new(""), Element::new("style"));
        let (low, high) = self.bounds.unwrap_or_default();
        backdrop.rounded_box(
            "paper",
            low.towards(high, 0.5),
            self.size() + at(2.0, 2.0) * FILE_MARGIN,
            10.0,
        );
        style.append(Text::new(STYLE));
        let mut root = self.root(FILE_MARGIN, [vec![style], backdrop.elements].concat());
        root.assign("xmlns", "http://www.w3.org/2000/svg");
        format!("{root}\n")
    }

    fn root(self, margin: f64, beneath: Vec<Element>) -> Element {
        let (mut root, mut title) = (Element::new("svg"), Element::new("title"));
        let corner = self.bounds.unwrap_or_default().0 - at(margin, margin);
        let size = self.size() + at(margin, margin) * 2.0;
        root.assign("viewBox", format!("{corner} {size}").replace(',', " "));
        root.assign("width", rounded(size.x));
        root.assign("height", rounded(size.y));
        root.assign("role", "img");
        title.append(Text::new(legible(&self.title)));
        [title]
            .into_iter()
            .chain(beneath)
            .chain(self.elements)
            .for_each(|element| root.append(element));
        root
    }
}
