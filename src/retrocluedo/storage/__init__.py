"""The data folder and every file format that users keep or bring."""
