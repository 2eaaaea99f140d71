load_from:
  - python_module:
      module_name: secondsource.pipelines.definitions
      attribute: defs
      location_name: secondsource
