name: Report from Excel
description: Something went wrong in Excel, or you ran the self-check and want to share the result.
body:
  - type: markdown
    attributes:
      value: >-
        URL Tools is tested against a model of Excel, so a report from real Excel helps even when every check passes.
        Issues are public: replace any private address with one of the same shape.
  - type: textarea
    id: self-check
    attributes:
      label: Self-check report
      description: >-
        In a blank workbook, open the pane and choose Functions, About URL Tools, Run self-check, then Copy report. It
        names your version of Excel and holds none of your cells. If the pane does not open, give the version and
        platform instead.
      render: text
    validations:
      required: true
  - type: textarea
    id: problem
    attributes:
      label: What went wrong, if anything
      description: What you did, what you expected, and what you got. For a formula, give the formula and the cell's text.
  - type: textarea
    id: by-hand
    attributes:
      label: What the self-check cannot try
      description: Answer any that you have time for.
      value: |
        - Type in a cell, click around with the pane open, then press Ctrl+Z. Is your typing undone?
        - Split a long column, then press Ctrl+Z. What happens?
        - On the web, open a dialog such as Format Cells during a split. Does the split go on when you close it?
        - Switch to another workbook during a split to a new sheet. What does the pane say?
        - Open a workbook with URL formulas where the add-in is not installed. What do the cells show?
