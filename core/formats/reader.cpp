#include "core/formats/reader.h"

#include "core/formats/text_parser.h"
#include "core/formats/xml_parser.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTextStream>

namespace lowbit {

class Reader::Stream {
public:
    Stream(QIODevice& device, Pace pace)
        : input_(&device), text_(ready_, pace == Pace::Typed, Detail::Puzzles) {}
    Stream(const QByteArray& bytes, Cancelled cancelled, Detail detail)
        : text_(ready_, false, detail), cancelled_(std::move(cancelled)) {
        buffer_.setData(bytes);
        buffer_.open(QIODevice::ReadOnly);
        input_.setDevice(&buffer_);
    }

    std::optional<Record> next() {
        if (taken_ == ready_.size()) {
            ready_.clear();
            taken_ = 0;
        }
        while (ready_.empty() && open_) {
            open_ = !cancelled_() && input_.readLineInto(&line_, longestLine + 1) && parseLine();
            if (!open_)
                finish();
        }
        if (ready_.empty())
            return std::nullopt;
        anyRecord_ = true;
        return std::move(ready_[taken_++]);
    }

private:
    bool parseLine() {
        if (!started_ && !QStringView(line_).trimmed().isEmpty()) {
            started_ = true;
            static const QRegularExpression xmlStart(R"(^\s*<(\?xml|!|\w*s[ou]+doku))",
                                                     QRegularExpression::CaseInsensitiveOption);
            // The text is decoded already, whatever encoding the declaration names.
            static const QRegularExpression declaration(R"(^\s*<\?xml.*?\?>)");
            if (line_.contains(xmlStart)) {
                const bool whole = line_.size() <= longestLine;
                return xml_.emplace(ready_).add(QString(number_, u'\n') +
                                                line_.remove(declaration) + (whole ? "\n" : ""));
            }
        }
        if (xml_)
            return xml_->add(line_.size() <= longestLine ? line_ += u'\n' : line_);
        if (line_.size() > longestLine) {
            text_.finish();
            ready_.push_back(Record::unreadable({ReadError::Cause::LineTooLong, number_ + 1}));
            return false;
        }
        if (!line_.contains(u'\r'))
            return text_.add(line_, ++number_);
        // A lone carriage return ends a line too.
        for (const QStringView line : QStringView(line_).tokenize(u'\r'))
            if (!text_.add(line, ++number_))
                return false;
        return true;
    }

    void finish() {
        text_.finish();
        if (xml_)
            xml_->finish();
        if (ready_.empty() && !anyRecord_)
            ready_.push_back(Record::unreadable({ReadError::Cause::NoPuzzle}));
    }

    QBuffer buffer_;
    QTextStream input_;
    std::vector<Record> ready_;
    std::size_t taken_ = 0;
    TextParser text_;
    std::optional<XmlParser> xml_;
    Cancelled cancelled_ = neverCancelled;
    QString line_;
    LineNumber number_ = 0;
    bool open_ = true;
    bool started_ = false;
    bool anyRecord_ = false;
};

Reader::Reader(QIODevice& device, Pace pace) : stream_(std::make_unique<Stream>(device, pace)) {}

Reader::Reader(const QByteArray& bytes, Cancelled cancelled, Detail detail)
    : stream_(std::make_unique<Stream>(bytes, std::move(cancelled), detail)) {}

Reader::~Reader() = default;

std::optional<Record> Reader::next() {
    return stream_->next();
}

std::vector<Record> readAll(const QByteArray& bytes) {
    Reader reader(bytes);
    std::vector<Record> records;
    while (auto record = reader.next())
        records.push_back(std::move(*record));
    return records;
}

} // namespace lowbit
