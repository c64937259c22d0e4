#![no_main]

gridfall_fuzz::reader!(None);
