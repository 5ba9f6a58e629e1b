"""Airlines, their timetable and its fares, for every site that sells flights."""
