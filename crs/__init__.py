"""The core of RecQuest: catalogues, recommender, study, estimates and storage."""
