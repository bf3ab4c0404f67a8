# Lays out the `assets` folder beside the program: a copy of the source's, and the system's fonts with
# their licences.
set(asset_folder ${CMAKE_BINARY_DIR}/assets)
file(MAKE_DIRECTORY ${asset_folder}/fonts)
file(GLOB asset_kinds CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR}/assets ${CMAKE_SOURCE_DIR}/assets/*)
set(copy_commands)
foreach(kind ${asset_kinds})
  list(APPEND copy_commands
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${asset_folder}/${kind}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_SOURCE_DIR}/assets/${kind} ${asset_folder}/${kind})
endforeach()
add_custom_target(assets ${copy_commands})

# Where Debian's package is not installed, fontconfig names a stand-in.
function(windage_font name debian_file package pattern)
  set(font /usr/share/fonts/${debian_file})
  if(EXISTS ${font})
    if(EXISTS /usr/share/doc/${package}/copyright)
      configure_file(/usr/share/doc/${package}/copyright ${asset_folder}/fonts/${package}.copyright COPYONLY)
    endif()
  else()
    execute_process(COMMAND fc-match --format=%{file} ${pattern} OUTPUT_VARIABLE font)
    if(NOT EXISTS "${font}")
      message(FATAL_ERROR "No font for '${pattern}': install ${package}, or fontconfig and any font")
    endif()
    message(STATUS "${package} is not installed; using ${font}")
  endif()
  configure_file(${font} ${asset_folder}/fonts/${name} COPYONLY)
endfunction()

windage_font(text.font opentype/inter/Inter-SemiBold.otf fonts-inter "Inter:semibold")
windage_font(display.font opentype/inter/InterDisplay-Black.otf fonts-inter "Inter:black")
windage_font(chinese.font truetype/wqy/wqy-microhei.ttc fonts-wqy-microhei "WenQuanYi Micro Hei:lang=zh-cn")
