file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     style.qss icons/*.svg manual/*.md manual/images/*.png)
qt_add_resources(ui_theme lowbit_files PREFIX / FILES ${files})
