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
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return failure("{}: {}", path.string(), std::generic_category().message(errno));
    auto file = of(descriptor, size);
    close(descriptor);
    return file ? file : failure("{}: {}", path.string(), file.error().message);
}

Result<MappedFile> MappedFile::of(int descriptor, std::size_t size)
{
    MappedFile file;
    if (size == 0)
        return file;
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (start == MAP_FAILED)
        return failure("{}", std::generic_category().message(errno));
    file.mapping_.reset(start, [size](void* mapping) { munmap(mapping, size); });
    file.size_ = size;
    return file;
}

} // namespace kifolio::book
