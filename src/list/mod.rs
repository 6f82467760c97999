//! A doubly linked list with random pointers, and its hand-written linear serializer.
//!
//! `docs/formats.md` describes the bytes.
//!
//! ```
//! use might_and_random::list::ListRand;
//! use std::{fs::File, rc::Rc};
//!
//! let mut list = ListRand::default();
//! let first = list.push_back(Some("first".into()));
//! let second = list.push_back(None);
//! second.borrow_mut().rand = Some(Rc::downgrade(&first));
//!
//! let path = std::env::temp_dir().join(format!("list-{}.hmr", std::process::id()));
//! list.serialize(File::create(&path)?)?;
//! let mut copy = ListRand::default();
//! copy.deserialize(File::open(&path)?)?;
//! std::fs::remove_file(path)?;
//!
//! let rand = copy.tail.as_ref().and_then(|tail| tail.borrow().rand.as_ref()?.upgrade());
//! assert_eq!(rand.as_ref().map(Rc::as_ptr), copy.head.as_ref().map(Rc::as_ptr));
//! assert_eq!(copy, list);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod format;
mod linked;
mod serialize;

pub use error::ListError;
pub use format::{Item, Items, decode, encode};
#[cfg(feature = "pages")]
pub use format::{from_texts, texts};
pub use linked::{Link, ListNode, ListRand};

#[cfg(feature = "pages")]
pub mod workbook;
