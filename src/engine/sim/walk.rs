//! Walks any value that serde can see, so that a state can be hashed and shown
//! whatever it is made of. No format of serde's own would do: each refuses some
//! ordinary types, and each takes a `HashMap` in an order that changes.

use std::fmt::Display;
use std::marker::PhantomData;

use serde::ser::{self, Serialize};

/// A value that has no parts.
pub enum Leaf<'a> {
    Nothing,
    Bool(bool),
    Whole(i128),
    Float(f64),
    Text(&'a str),
}

/// Where a part stands in its whole.
pub enum Place<R> {
    /// In a list, after the last.
    Next,
    /// In a set that has no order.
    Anywhere,
    Field(&'static str),
    Key(R),
}

/// What is made of a value, from what was made of its parts.
pub trait Reading: Sized {
    /// The parts so far.
    type Parts: Default;

    /// Of a value that has no parts.
    fn leaf(leaf: Leaf) -> Self;
    /// Of an `Option` that holds what this was made of.
    fn some(self) -> Self;
    /// Of a variant of an enum, with what it holds.
    fn variant(number: u32, name: &'static str, held: Option<Self>) -> Self;
    /// Adds a part.
    fn add(parts: &mut Self::Parts, place: Place<Self>, part: Self);
    /// Of all the parts together.
    fn whole(parts: Self::Parts) -> Self;
}

/// Reads a value.
///
/// # Panics
///
/// If its own `Serialize` fails, as that of a poisoned lock does.
pub fn read<R: Reading>(value: &(impl Serialize + ?Sized)) -> R {
    match value.serialize(Walker(PhantomData)) {
        Ok(reading) => reading,
        Err(why) => panic!("the game's state cannot be serialized: {why}"),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Failure(String);

impl ser::Error for Failure {
    fn custom<T: Display>(why: T) -> Self {
        Self(why.to_string())
    }
}

type Walked<T> = Result<T, Failure>;

struct Walker<R>(PhantomData<R>);

/// A value whose parts are being read.
struct Whole<R: Reading> {
    parts: R::Parts,
    variant: Option<(u32, &'static str)>,
    /// In a map, the key whose value comes next.
    key: Option<R>,
}

impl<R: Reading> Whole<R> {
    fn open(variant: Option<(u32, &'static str)>) -> Walked<Self> {
        Ok(Self { parts: R::Parts::default(), variant, key: None })
    }

    fn add(
        &mut self,
        place: Place<R>,
        part: &(impl Serialize + ?Sized),
    ) -> Walked<()> {
        R::add(&mut self.parts, place, read(part));
        Ok(())
    }

    fn close(self) -> Walked<R> {
        let whole = R::whole(self.parts);
        Ok(match self.variant {
            Some((number, name)) => R::variant(number, name, Some(whole)),
            None => whole,
        })
    }
}

/// The methods for values that have no parts.
macro_rules! leaves {
    ($($method:ident($value:ident: $type:ty) => $leaf:expr;)+) => {$(
        fn $method(self, $value: $type) -> Walked<R> {
            Ok(R::leaf($leaf))
        }
    )+};
}

impl<R: Reading> ser::Serializer for Walker<R> {
    type Ok = R;
    type Error = Failure;
    type SerializeSeq = Whole<R>;
    type SerializeTuple = Whole<R>;
    type SerializeTupleStruct = Whole<R>;
    type SerializeTupleVariant = Whole<R>;
    type SerializeMap = Whole<R>;
    type SerializeStruct = Whole<R>;
    type SerializeStructVariant = Whole<R>;

    leaves! {
        serialize_bool(it: bool) => Leaf::Bool(it);
        serialize_i8(it: i8) => Leaf::Whole(it.into());
        serialize_i16(it: i16) => Leaf::Whole(it.into());
        serialize_i32(it: i32) => Leaf::Whole(it.into());
        serialize_i64(it: i64) => Leaf::Whole(it.into());
        serialize_i128(it: i128) => Leaf::Whole(it);
        serialize_u8(it: u8) => Leaf::Whole(it.into());
        serialize_u16(it: u16) => Leaf::Whole(it.into());
        serialize_u32(it: u32) => Leaf::Whole(it.into());
        serialize_u64(it: u64) => Leaf::Whole(it.into());
        serialize_u128(it: u128) => Leaf::Whole(it as i128);
        serialize_f32(it: f32) => Leaf::Float(it.into());
        serialize_f64(it: f64) => Leaf::Float(it);
        serialize_char(it: char) => Leaf::Text(it.encode_utf8(&mut [0; 4]));
        serialize_str(it: &str) => Leaf::Text(it);
        serialize_unit_struct(_name: &'static str) => Leaf::Nothing;
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Walked<R> {
        self.collect_seq(bytes)
    }

    fn serialize_unit(self) -> Walked<R> {
        Ok(R::leaf(Leaf::Nothing))
    }

    fn serialize_none(self) -> Walked<R> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, held: &T) -> Walked<R> {
        Ok(read::<R>(held).some())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        held: &T,
    ) -> Walked<R> {
        Ok(read(held))
    }

    fn serialize_unit_variant(
        self,
        _: &'static str,
        number: u32,
        name: &'static str,
    ) -> Walked<R> {
        Ok(R::variant(number, name, None))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        number: u32,
        name: &'static str,
        held: &T,
    ) -> Walked<R> {
        Ok(R::variant(number, name, Some(read(held))))
    }

    fn serialize_seq(self, _: Option<usize>) -> Walked<Whole<R>> {
        Whole::open(None)
    }

    fn serialize_tuple(self, _: usize) -> Walked<Whole<R>> {
        Whole::open(None)
    }

    fn serialize_tuple_struct(
        self,
        _: &'static str,
        _: usize,
    ) -> Walked<Whole<R>> {
        Whole::open(None)
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        number: u32,
        name: &'static str,
        _: usize,
    ) -> Walked<Whole<R>> {
        Whole::open(Some((number, name)))
    }

    fn serialize_map(self, _: Option<usize>) -> Walked<Whole<R>> {
        Whole::open(None)
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Walked<Whole<R>> {
        Whole::open(None)
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        number: u32,
        name: &'static str,
        _: usize,
    ) -> Walked<Whole<R>> {
        Whole::open(Some((number, name)))
    }

    /// serde hands over a `HashSet` as it does a list, and only the name of the
    /// type tells them apart.
    fn collect_seq<I: IntoIterator<Item: Serialize>>(
        self,
        items: I,
    ) -> Walked<R> {
        let name = std::any::type_name::<I>();
        let is_set =
            name.split('<').next().is_some_and(|it| it.ends_with("HashSet"));
        let mut whole = Whole::open(None)?;
        for item in items {
            whole.add(
                if is_set { Place::Anywhere } else { Place::Next },
                &item,
            )?;
        }
        whole.close()
    }
}

/// serde's traits for a value with parts, which differ only in their names.
macro_rules! wholes {
    ($($trait:ident::$method:ident($($name:ident)?) => $place:expr;)+) => {$(
        impl<R: Reading> ser::$trait for Whole<R> {
            type Ok = R;
            type Error = Failure;

            fn $method<T: Serialize + ?Sized>(
                &mut self,
                $($name: &'static str,)?
                part: &T,
            ) -> Walked<()> {
                self.add($place, part)
            }

            fn end(self) -> Walked<R> {
                self.close()
            }
        }
    )+};
}

wholes! {
    SerializeSeq::serialize_element() => Place::Next;
    SerializeTuple::serialize_element() => Place::Next;
    SerializeTupleStruct::serialize_field() => Place::Next;
    SerializeTupleVariant::serialize_field() => Place::Next;
    SerializeStruct::serialize_field(name) => Place::Field(name);
    SerializeStructVariant::serialize_field(name) => Place::Field(name);
}

impl<R: Reading> ser::SerializeMap for Whole<R> {
    type Ok = R;
    type Error = Failure;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Walked<()> {
        self.key = Some(read(key));
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(
        &mut self,
        value: &T,
    ) -> Walked<()> {
        let place = self.key.take().map_or(Place::Anywhere, Place::Key);
        self.add(place, value)
    }

    fn end(self) -> Walked<R> {
        self.close()
    }
}
