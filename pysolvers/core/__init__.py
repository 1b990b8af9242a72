"""What everything else is made of: boards, results, links and sentences. It imports nothing else of ours."""
