#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kifolio {

/// Appends seven bits a byte, lowest first; the top bit says that more follow.
inline void appendNumber(std::string& out, std::uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        out.push_back(static_cast<char>(value | 0x80));
    out.push_back(static_cast<char>(value));
}

inline void appendText(std::string& out, std::string_view text)
{
    appendNumber(out, text.size());
    out.append(text);
}

/// Reads what appendNumber and appendText wrote. Past the end it gives zeros and remembers the overrun.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : next_(bytes.data()), end_(bytes.data() + bytes.size()) {}

    [[nodiscard]] bool atEnd() const { return next_ == end_; }
    [[nodiscard]] bool overran() const { return overran_; }
    [[nodiscard]] std::size_t remaining() const { return static_cast<std::size_t>(end_ - next_); }

    std::uint8_t byte()
    {
        if (atEnd()) {
            overran_ = true;
            return 0;
        }
        return static_cast<std::uint8_t>(*next_++);
    }

    template <typename T = std::uint64_t>
    T number()
    {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::uint8_t part = byte();
            value |= std::uint64_t{part & 0x7FU} << shift;
            if (part < 0x80)
                break;
        }
        return static_cast<T>(value);
    }

    /// The length of a list whose items take a byte or more each, so that damaged data cannot ask for a huge one.
    std::size_t count()
    {
        const std::uint64_t value = number();
        overran_ |= value > remaining();
        return overran_ ? 0 : value;
    }

    std::string_view bytes(std::size_t size)
    {
        if (size > remaining()) {
            overran_ = true;
            size = remaining();
        }
        next_ += size;
        return {next_ - size, size};
    }

    std::string_view text() { return bytes(number()); }

private:
    const char* next_;
    const char* end_;
    bool overran_ = false;
};

} // namespace kifolio
