#include "core/book/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace kifolio::book {

Result<MappedFile> MappedFile::open(const std::filesystem::path& path)
{
    std::error_code error;
    const std::size_t size = std::filesystem::file_size(path, error);
    if (error)
        return failure("{}: {}", path.string(), error.message());
    MappedFile file;
    if (size == 0)
        return file;

    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    void* start = descriptor < 0 ? MAP_FAILED : mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    error.assign(errno, std::generic_category());
    if (descriptor >= 0)
        close(descriptor);
    if (start == MAP_FAILED)
        return failure("{}: {}", path.string(), error.message());
    file.mapping_.reset(start, [size](void* mapping) { munmap(mapping, size); });
    file.size_ = size;
    return file;
}

} // namespace kifolio::book
