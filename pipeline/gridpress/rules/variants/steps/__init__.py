"""The techniques that players of each variant rule learn first. Rules share them."""
