"""From sheets of marks to boxes of ink, and from boxes to PDF, SVG and PNG."""
