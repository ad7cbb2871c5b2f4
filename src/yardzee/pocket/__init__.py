"""The pocket edition: a static site that plays offline on a phone."""
