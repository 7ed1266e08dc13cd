// Reads XML and HTML. A text that starts as XML is read as XML to its end.

#include "core/formats/cell_list.h"
#include "core/formats/ksudoku_graph.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace lowbit {
namespace {

using Cause = ReadError::Cause;

/// Reads one cell's pencil marks as the app OpenSudoku saves them. Version 1 of its format has a
/// list such as "2,6,", or "-" for no marks. Later versions have a mask.
DigitSet notesIn(QStringView field, int version) {
    DigitSet digits = DigitSet::fromMask(version > 1 ? field.toUInt() : 0) & classic::allDigits;
    for (const QChar character : version > 1 ? QStringView() : field)
        if (isDigit1To9(character))
            digits.insert(Digit(character.digitValue()));
    return digits;
}

/// Reads a game saved by the app OpenSudoku: "version: N", and then "value|notes|editable|" for
/// each cell. Version 4 has two kinds of notes, and version 2 may write "||" after the notes.
std::optional<Position> savedGame(QStringView data) {
    const int version = data.startsWith(u"version: ") && data.size() > 10 && data[10].isSpace()
                            ? data[9].digitValue()
                            : 0;
    const qsizetype kindsOfNotes = version == 4 ? 2 : 1;
    const QList<QStringView> fields = data.mid(10).trimmed().split(u'|', Qt::SkipEmptyParts);
    if (version < 1 || version > 4 || fields.size() != (2 + kindsOfNotes) * 81)
        return std::nullopt;
    Position position;
    auto field = fields.begin();
    for (const Cell cell : classic::allCells) {
        const unsigned value = (field++)->toUInt();
        DigitSet notes;
        for (qsizetype kind = 0; kind < kindsOfNotes; ++kind)
            notes |= notesIn(*field++, version);
        const bool editable = *field++ == u"1";
        if (value > 9)
            return std::nullopt;
        if (value == 0)
            position.marks[cell] = notes;
        else
            (editable ? position.entries : position.clues)
                .set(cell, Digit(static_cast<int>(value)));
    }
    return position;
}

/// Applies one of the player's moves that the program KSudoku saves with a game. A later move on a
/// cell replaces an earlier move on that cell.
void applyEvent(Position& position, const QXmlStreamAttributes& event) {
    const int index = event.value("index").toInt();
    const int value = event.value("value").toInt();
    const int size = position.board().size();
    if (index < 0 || index >= size * size || value < 0 || value > size)
        return;
    const Cell cell = cellByColumns(index, position.board());
    const std::optional<Digit> digit = value == 0 ? std::nullopt : std::optional(Digit(value));
    if (event.value("given") == u"true") {
        position.setClue(cell, digit);
    } else if (!position.clues[cell]) {
        position.entries.set(cell, digit);
        position.marks[cell] = {};
        const QStringView markers = digit ? QStringView() : event.value("markers").left(size);
        for (int place = 0; place < markers.size(); ++place)
            if (markers[place] == u'1')
                position.marks[cell].insert(Digit(place + 1));
    }
}

/// Reads the files of the programs OpenSudoku and KSudoku. It also reads any XML or HTML that has a
/// string of 81 characters for each puzzle, an element for each row, or an element for each cell.
/// The text can be passed to add() in several pieces.
class XmlParser {
public:
    /// Parses the next piece of the text. Returns false once reading cannot go on.
    bool add(QStringView text);
    void finish();
    std::vector<Record> takeRecords() { return std::exchange(output_, {}); }

private:
    void startElement();
    void endElement();
    void addPuzzlesIn(QStringView text);
    void addCellsOfElement();
    void addCell(const Properties& cell);
    void add(Record record);
    bool stop(ReadError::Cause cause, const QString& text = {});

    std::vector<Record> output_;
    QXmlStreamReader xml_;
    /// An element whose end tag has not been read yet.
    struct Element {
        Properties properties; ///< The attributes, and the texts of the children.
        bool isInBox = false;
        bool isInSolution = false;
        bool hasChildren = false;
        std::size_t cellsBefore = 0;
    };
    std::vector<Element> open_; ///< The open elements, outermost first.
    CellList cells_;
    QString text_; ///< The text of the element that is being read.
    KSudokuGraph graph_;
    /// The latest record. It is not output yet, because a KSudoku file lists the player's moves
    /// after the puzzle, and those moves change the record.
    std::optional<Record> held_;
    /// The playing time, from the <game> element that is being read.
    std::chrono::seconds played_{};
    qsizetype unparsed_ = 0;
    bool stopped_ = false;
};

bool XmlParser::add(QStringView text) {
    xml_.addData(text.toUtf8());
    unparsed_ += text.size();
    while (xml_.readNext() != QXmlStreamReader::Invalid && !xml_.isEndDocument()) {
        unparsed_ = 0;
        if (xml_.isCharacters())
            text_ += xml_.text();
        else if (xml_.isStartElement())
            startElement();
        else if (xml_.isEndElement())
            endElement();
        if (open_.size() > deepestNesting)
            return stop(Cause::NestedTooDeep);
    }
    if (unparsed_ + text_.size() > longestXmlItem)
        return stop(Cause::TagTooLong);
    if (xml_.hasError() && xml_.error() != QXmlStreamReader::PrematureEndOfDocumentError)
        return stop(Cause::BadXml, xml_.errorString());
    return true;
}

void XmlParser::finish() {
    if (const std::optional<Record> record = cells_.finish())
        add(*record);
    if (!open_.empty() && !stopped_)
        stop(Cause::BadXml, xml_.errorString());
    if (held_)
        output_.push_back(*std::exchange(held_, std::nullopt));
}

void XmlParser::startElement() {
    addPuzzlesIn(std::exchange(text_, {}));
    const QXmlStreamAttributes attributes = xml_.attributes();
    Element element;
    if (!open_.empty()) {
        open_.back().hasChildren = true;
        element = {{}, open_.back().isInBox, open_.back().isInSolution};
    }
    const QString name = xml_.name().toString().toLower();
    element.isInBox |= name == u"box" || name == u"block" || name == u"region";
    element.isInSolution |= name == u"solution";
    for (const QXmlStreamAttribute& attribute : attributes)
        element.properties[attribute.name().toString().toLower()] =
            attribute.value().left(100).toString();
    element.cellsBefore = cells_.size();
    open_.push_back(std::move(element));

    if (xml_.name() == u"game") {
        const QStringView time =
            attributes.value(attributes.hasAttribute("time") ? "time" : "msecs-elapsed");
        played_ = std::chrono::seconds(time.toUInt() / 1000);
    }
    if (xml_.name() == u"graph") {
        graph_ = KSudokuGraph(attributes);
    } else if (xml_.name() == u"sudokugroups") {
        graph_.addGroups(attributes);
    } else if (xml_.name() == u"simple-event" && held_) {
        applyEvent(held_->puzzle.position, attributes);
    } else if (const QStringView data = attributes.value("data");
               xml_.name() == u"game" && !data.isEmpty() && puzzleString(data).isEmpty()) {
        const auto position = savedGame(data);
        add(position ? Record{{*position}}
                     : Record::unreadable({Cause::UnknownCode, xml_.lineNumber()}));
    } else {
        for (const QXmlStreamAttribute& attribute : attributes)
            if (attribute.name() != u"solution")
                addPuzzlesIn(attribute.value());
    }
}

void XmlParser::endElement() {
    if (!open_.back().isInSolution && xml_.name() != u"simple-event")
        addCellsOfElement();
    if (const std::optional<Record> record = cells_.finishGroup(open_.back().cellsBefore))
        add(*record);
    open_.pop_back();
    if (xml_.name() == u"values")
        add(graph_.recordOf(QStringView(text_).trimmed(), xml_.lineNumber()));
    else if (xml_.name() == u"clique")
        graph_.addClique(text_);
    else if (xml_.name() != u"solution")
        addPuzzlesIn(text_);
    text_.clear();
    if (xml_.name() == u"game")
        played_ = {};
}

/// Handles the XML element that has just ended. That element may be a cell, a row of cells, or a
/// property of its parent element, like <value> in `<cell><value>4</value></cell>`.
void XmlParser::addCellsOfElement() {
    Element& element = open_.back();
    const QString name = xml_.name().toString().toLower();
    const QString text = element.hasChildren ? QString() : text_.trimmed().left(100);
    const std::optional<Row> row = name == u"row" ? rowIn(text, 0) : std::nullopt;
    if (row && row->tokens.size() == 9) {
        for (const Token& token : row->tokens)
            addCell(
                {{"value", token.digits.size() == 1 ? QString::number(token.digits.lowest().value())
                                                    : token.text}});
        return;
    }
    const bool isCell = name == u"cell" || name == u"td";
    if (isCell && !element.hasChildren &&
        (!text.isEmpty() || !CellList::isCell(element.properties)))
        element.properties["value"] = text;
    else if (!element.hasChildren && open_.size() > 1 && element.properties.isEmpty())
        open_[open_.size() - 2].properties[name] = text;
    addCell(element.properties);
}

void XmlParser::addCell(const Properties& cell) {
    if (const std::optional<Record> record =
            cells_.add(cell, open_.back().isInBox, xml_.lineNumber()))
        add(*record);
}

void XmlParser::addPuzzlesIn(QStringView text) {
    for (Record& record : oneLinePuzzles(text, xml_.lineNumber())) {
        add(std::move(record));
        if (const std::optional<Record> ofCells = cells_.finish())
            add(*ofCells);
    }
}

void XmlParser::add(Record record) {
    record.layout = Layout::Xml;
    record.puzzle.played = played_;
    record.lines = {xml_.lineNumber(), xml_.lineNumber()};
    if (held_)
        output_.push_back(std::move(*held_));
    held_ = std::move(record);
}

bool XmlParser::stop(Cause cause, const QString& text) {
    add(Record::unreadable({cause, xml_.lineNumber(), 0, text}));
    stopped_ = true;
    return false;
}

Reading readXmlLine(const std::shared_ptr<XmlParser>& parser, Lines& lines, QStringView text) {
    constexpr qsizetype pieceLength = 1 << 16;
    bool open = true;
    for (qsizetype start = 0; open && start < text.size(); start += pieceLength)
        open = parser->add(text.mid(start, pieceLength));
    open = open && parser->add(u"\n") && lines.at(1) != nullptr;
    if (!open)
        parser->finish();

    Reading reading{{LineRole::Code}, {}, true, !open};
    std::ranges::move(parser->takeRecords(), std::back_inserter(reading.results));
    reading.startsDocument = true;
    reading.continuation = [parser](Lines& rest) {
        return readXmlLine(parser, rest, rest.first().original());
    };
    return reading;
}

} // namespace

Reading readXml(Lines& lines) {
    static const QRegularExpression start(R"(^\s*<(\?xml|!|\w*s[ou]+doku))",
                                          QRegularExpression::CaseInsensitiveOption);
    // The XML declaration is removed, because the text is already decoded and the encoding named
    // there must not be applied again.
    static const QRegularExpression declaration(R"(^\s*<\?xml.*?\?>)");
    const TextLine& line = lines.first();
    if (!lines.isAtStart() || !line.original().contains(start))
        return {};
    return readXmlLine(std::make_shared<XmlParser>(), lines,
                       QString(line.number() - 1, u'\n') +
                           line.original().toString().remove(declaration));
}

} // namespace lowbit
