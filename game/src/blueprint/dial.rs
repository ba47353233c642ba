//! A script's field as a whole number with a range, found by reflection.

use super::format::{FINENESS, Values};
use crate::{engine::*, levels::LevelField, script::fields::value};
use fyrox::core::reflect::FieldRef;

/// The tag of a `u32` field that is only ever doubled or halved.
const POWER_OF_TWO: &str = "power of two";
/// A list of prefabs has a dial for its length, up to this.
const LONGEST_LIST: i32 = 9;
/// For a field that names no step, as a share of its range.
const USUAL_STEP: f64 = 1.0 / 120.0;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Scale {
    Thousandths,
    Whole,
    Doubling,
    Switch,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Dial {
    /// The field's, with `.x` or `.y` for a part of a vector.
    pub name: String,
    pub value: i32,
    scale: Scale,
    least: i32,
    most: i32,
    step: i32,
}

impl Dial {
    /// None for a field of a type that has no dial, such as a handle.
    fn of(field: &FieldRef) -> Vec<Self> {
        let least = field.min_value.unwrap_or(0.0);
        let most = field.max_value.unwrap_or(100.0);
        let step = field.step.unwrap_or((most - least) * USUAL_STEP);
        let fine = |number: f64| (number * f64::from(FINENESS)).round() as i32;
        let fraction = |part: &str, number: f32| Self {
            name: format!("{}{part}", field.name),
            value: fine(number.into()),
            scale: Scale::Thousandths,
            least: fine(least),
            most: fine(most),
            step: fine(step).max(1),
        };
        let whole = |number: u32, scale: Scale| Self {
            name: field.name.to_owned(),
            value: number as i32,
            scale,
            least: least as i32,
            most: most as i32,
            step: 1,
        };
        if let Some(number) = value::<f32>(field) {
            vec![fraction("", *number)]
        } else if let Some(pair) = value::<Vector2<f32>>(field) {
            vec![fraction(".x", pair.x), fraction(".y", pair.y)]
        } else if let Some(prefabs) = value::<Vec<Option<ModelResource>>>(field) {
            vec![Self {
                least: 1,
                most: LONGEST_LIST,
                ..whole(prefabs.len() as u32, Scale::Whole)
            }]
        } else if let Some(number) = value::<u32>(field) {
            let is_doubling = field.tag == POWER_OF_TWO;
            vec![whole(
                *number,
                if is_doubling {
                    Scale::Doubling
                } else {
                    Scale::Whole
                },
            )]
        } else {
            Vec::from_iter(
                value::<bool>(field).map(|is_on| whole(u32::from(*is_on), Scale::Switch)),
            )
        }
    }

    /// Its value after so many steps up or down.
    pub fn turned(&self, steps: i32) -> i32 {
        let turned = match self.scale {
            Scale::Switch => return (self.value + steps).rem_euclid(2),
            Scale::Doubling => 1 << (self.value.max(1).ilog2() as i32 + steps).clamp(0, 30),
            Scale::Thousandths | Scale::Whole => self.value + steps * self.step,
        };
        turned.clamp(self.least, self.most)
    }

    /// The field's own value.
    pub fn number(&self) -> f32 {
        self.value as f32 / self.unit()
    }

    /// What one step adds to that.
    pub fn step(&self) -> f32 {
        self.step as f32 / self.unit()
    }

    fn unit(&self) -> f32 {
        if self.scale == Scale::Thousandths {
            FINENESS
        } else {
            1.0
        }
    }

    pub fn text(&self) -> String {
        match self.scale {
            Scale::Switch if self.value == 0 => "Off".to_owned(),
            Scale::Switch => "On".to_owned(),
            _ => self.number().to_string(),
        }
    }

    pub fn allows(&self, value: i32) -> bool {
        (self.least..=self.most).contains(&value)
    }

    /// The same with another value, which is brought into range.
    fn with(self, value: i32) -> Self {
        let value = value.clamp(self.least, self.most);
        Self { value, ..self }
    }
}

/// The dials of those `fields` that a node's scripts have.
pub fn read_dials(node: &Node, fields: &[LevelField]) -> Vec<Dial> {
    let mut dials = Vec::new();
    for (id, name) in fields {
        for script in node.scripts().filter(|script| script.id() == *id) {
            script.fields_ref(&mut |all| {
                dials.extend(
                    all.iter()
                        .filter(|field| field.name == *name)
                        .flat_map(Dial::of),
                );
            });
        }
    }
    dials
}

/// Sets each of those fields that `values` names.
pub fn write_dials(node: &mut Node, fields: &[LevelField], values: &Values) {
    for field in fields {
        let with_value = |dial: Dial| match values.get(&dial.name) {
            Some(value) => dial.with(*value),
            None => dial,
        };
        let dials: Vec<_> = read_dials(node, &[*field])
            .into_iter()
            .map(with_value)
            .collect();
        if dials.iter().any(|dial| values.contains_key(&dial.name)) {
            write(node, *field, &dials);
        }
    }
}

fn write(node: &mut Node, (id, name): LevelField, dials: &[Dial]) {
    for script in node.scripts_mut().filter(|script| script.id() == id) {
        script.fields_mut(&mut |all| {
            for field in all.iter_mut().filter(|field| field.name == name) {
                let any = field.value.field_value_as_any_mut();
                if let Some(number) = any.downcast_mut::<Field<f32>>() {
                    **number = dials[0].number();
                } else if let Some(pair) = any.downcast_mut::<Field<Vector2<f32>>>() {
                    **pair = Vector2::new(dials[0].number(), dials[1].number());
                } else if let Some(number) = any.downcast_mut::<Field<u32>>() {
                    **number = dials[0].value as u32;
                } else if let Some(prefabs) =
                    any.downcast_mut::<Field<Vec<Option<ModelResource>>>>()
                {
                    **prefabs = prefabs
                        .iter()
                        .cloned()
                        .cycle()
                        .take(dials[0].value as usize)
                        .collect();
                } else if let Some(is_on) = any.downcast_mut::<Field<bool>>() {
                    **is_on = dials[0].value != 0;
                }
            }
        });
    }
}

/// The dials of level-wide fields, in the order of those.
pub fn level_dials(graph: &Graph, fields: &[LevelField]) -> Vec<Dial> {
    let of_field = |field: &LevelField| {
        let all = graph
            .linear_iter()
            .flat_map(|node| read_dials(node, &[*field]));
        all.collect::<Vec<_>>()
    };
    fields.iter().flat_map(of_field).collect()
}

pub fn set_level_dials(graph: &mut Graph, fields: &[LevelField], values: &Values) {
    graph
        .linear_iter_mut()
        .for_each(|node| write_dials(node, fields, values));
}
