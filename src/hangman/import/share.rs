//! How much of a list has to agree before a guess follows it.

/// How many of some things have a trait.
#[derive(Clone, Copy)]
pub struct Share {
    pub count: usize,
    pub total: usize,
}

impl Share {
    pub fn of<T>(things: impl IntoIterator<Item = T>, has_trait: impl Fn(T) -> bool) -> Self {
        things.into_iter().fold(Self { count: 0, total: 0 }, |Self { count, total }, thing| Self {
            count: count + usize::from(has_trait(thing)),
            total: total + 1,
        })
    }

    /// Four in five, or more.
    pub fn is_nearly_all(self) -> bool {
        self.count > 0 && self.count * 5 >= self.total * 4
    }

    pub fn is_most(self) -> bool {
        self.count * 2 > self.total
    }

    /// One in three, or more.
    pub fn is_many(self) -> bool {
        self.count > 0 && self.count * 3 >= self.total
    }

    /// Under one in ten, of at least one thing.
    pub fn is_hardly_any(self) -> bool {
        self.count * 10 < self.total
    }
}
