"""What everything else is made of: boards, results, links, a method's work and sentences."""
