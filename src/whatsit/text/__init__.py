"""From typed text to ids, for training and asking alike."""
