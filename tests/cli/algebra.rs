//! Reads the equations that `--explain` prints, and evaluates them exactly.

use std::collections::HashMap;

use num_bigint::BigInt;
use num_rational::BigRational;

/// The value of a name such as `p[A]`, given its arguments if it has any.
pub type Names<'a> = dyn FnMut(&str, &[BigRational]) -> BigRational + 'a;

/// The sides of each equation under `heading`, up to the next heading.
pub fn equations<'a>(text: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let is_heading = |line: &str| {
        (line.starts_with("The ") || line.starts_with("Conway")) && !line.ends_with('.')
    };
    let lines = text.lines().skip_while(|&line| line != heading).skip(1);
    let lines = lines.take_while(|line| !is_heading(line));
    let equations = lines.filter(|line| line.starts_with("  ") && line.contains(" = "));
    equations
        .map(|it| it.trim().split(" = ").collect())
        .collect()
}

/// Takes each equation whose last side is a number as the value of its other plain names.
pub fn values(equations: &[Vec<&str>]) -> HashMap<String, BigRational> {
    let mut values = HashMap::new();
    for sides in equations {
        if let Ok(value) = sides[sides.len() - 1].parse::<BigRational>() {
            values.entry(sides[0].to_owned()).or_insert(value);
        }
    }
    values
}

/// Whether all the sides of an equation have one value.
pub fn holds(sides: &[&str], names: &mut Names) -> bool {
    let values: Vec<BigRational> = sides.iter().map(|side| evaluate(side, names)).collect();
    values.iter().all(|value| *value == values[0])
}

pub fn evaluate(text: &str, names: &mut Names) -> BigRational {
    let mut reader = Reader { rest: text, names };
    let value = reader.sum();
    assert_eq!(reader.rest, "", "cannot read {text}");
    value
}

struct Reader<'a, 'b> {
    rest: &'a str,
    names: &'a mut Names<'b>,
}

impl Reader<'_, '_> {
    fn take(&mut self, sign: char) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        rest.inspect(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn sum(&mut self) -> BigRational {
        let mut value = self.product();
        loop {
            if self.take('+') {
                value += self.product();
            } else if self.take('-') {
                value -= self.product();
            } else {
                return value;
            }
        }
    }

    fn product(&mut self) -> BigRational {
        let mut value = self.power();
        loop {
            if self.take('*') {
                value *= self.power();
            } else if self.take('/') {
                value /= self.power();
            } else {
                return value;
            }
        }
    }

    fn power(&mut self) -> BigRational {
        let base = self.atom();
        match self.take('^') {
            true => base.pow(self.atom().to_integer().try_into().unwrap()),
            false => base,
        }
    }

    fn atom(&mut self) -> BigRational {
        let in_word = |c: char| c.is_alphanumeric() || c == '[' || c == ']';
        let end = self.rest.find(|c| !in_word(c)).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(end);
        let mut arguments = Vec::new();
        if self.take('(') {
            while arguments.is_empty() || self.take(',') {
                arguments.push(self.sum());
            }
            assert!(self.take(')'));
        }
        match (word, &arguments[..]) {
            ("", [inner]) => inner.clone(),
            ("C", [n, k]) => binomial(n.to_integer(), k.to_integer()),
            _ => (word.parse()).unwrap_or_else(|_| (self.names)(word, &arguments)),
        }
    }
}

fn binomial(n: BigInt, k: BigInt) -> BigRational {
    let Ok(k) = u32::try_from(k) else {
        return BigRational::default();
    };
    (0..k)
        .map(|it| BigRational::new(&n - it, (it + 1).into()))
        .product()
}
