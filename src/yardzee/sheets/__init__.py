"""Games in and out as files: records, CSV and xlsx."""
