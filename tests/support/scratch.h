#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace kifolio::test {

/// A folder for one test's files.
class Scratch {
public:
    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const
    {
        return std::filesystem::path(folder_.path().toStdString()) / name;
    }

    std::filesystem::path write(std::string_view name, std::string_view text,
                                std::ios::openmode mode = std::ios::trunc) const
    {
        std::filesystem::create_directories((*this / name).parent_path());
        std::ofstream(*this / name, std::ios::binary | mode) << text;
        return *this / name;
    }

    [[nodiscard]] std::string read(std::string_view name) const
    {
        return (std::ostringstream() << std::ifstream(*this / name, std::ios::binary).rdbuf()).str();
    }

private:
    QTemporaryDir folder_;
};

} // namespace kifolio::test
