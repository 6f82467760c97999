//! Points and directions on the ground.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};

/// A place or an offset, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Point {
    /// Metres east of the start.
    pub x: f64,
    /// South, as on a screen.
    pub y: f64,
}

impl Point {
    /// The direction at `angle` radians.
    pub fn from_angle(angle: f64) -> Self {
        Self { x: libm::cos(angle), y: libm::sin(angle) }
    }

    /// Its direction in radians.
    pub fn angle(self) -> f64 {
        libm::atan2(self.y, self.x)
    }

    /// Its length. A square root, unlike `hypot`, is rounded alike on every platform.
    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The direction and the distance to `target`. A target that is right here has no direction.
    #[inline]
    pub fn bearing(self, target: Self) -> (Option<Self>, f64) {
        let offset = target - self;
        let distance = offset.length();
        (
            (distance > 0.0).then(|| Self { x: offset.x / distance, y: offset.y / distance }),
            distance,
        )
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
