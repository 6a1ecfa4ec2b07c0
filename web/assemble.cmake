# Fills the gaps in TEMPLATE with what was built in the current folder, and writes PAGE.
execute_process(COMMAND base64 INPUT_FILE engine.wasm OUTPUT_VARIABLE ENGINE RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "base64 could not encode engine.wasm: ${failed}")
endif()
file(READ main.js SCRIPT)
file(READ worker.js WORKER)
file(READ main.css STYLE)
configure_file(${TEMPLATE} ${PAGE} @ONLY)
file(TOUCH ${PAGE}) # or make would build an unchanged page again and again
