#![no_main]

gridfall_fuzz::reader!(Some(gridfall::Format::Towers));
