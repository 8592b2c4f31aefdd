# Writes OUTPUT, a source file that holds the text of each definition in FOLDER.
file(GLOB paths ${FOLDER}/*.variant)
set(entries "")
foreach(path ${paths})
    cmake_path(GET path FILENAME name)
    file(READ ${path} text)
    string(APPEND entries "        {\"${name}\", R\"variant(${text})variant\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/fairy/catalog.h\"

std::span<const kifolio::fairy::DefinitionFile> kifolio::fairy::builtInFiles()
{
    static constexpr DefinitionFile files[] = {
${entries}    };
    return files;
}
")
