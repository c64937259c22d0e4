## Why a file could not be written

write-bad-name = “{ $path }” cannot be written: the name is too long, or has a character that this disk does not allow.
write-disk-full = “{ $path }” cannot be written: the disk is full. Free some space or choose another disk.
write-failed = “{ $path }” cannot be written: { $cause }.
write-no-folder = “{ $path }” cannot be written: its folder does not exist.
write-no-permission = “{ $path }” cannot be written: you have no permission to write there.
write-not-a-file = “{ $path }” is a folder or a device, not an ordinary file. Choose another name.
write-read-only = “{ $path }” is read-only. Choose another name, or allow writing to it.
write-read-only-disk = “{ $path }” cannot be written: the disk is read-only.
write-too-large = “{ $path }” cannot be written: the system does not allow a file so large.
