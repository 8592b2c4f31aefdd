#pragma once

#include "ui/collection/browser.h"

#include <QPointer>
#include <QTreeWidget>

#include <array>

class QLineEdit;

namespace kifolio::ui {

/// Offers fields, openings and the collection's names, for what is being typed in a line edit.
/// The list never takes the focus: Up and Down choose, Tab or Enter accept, and Escape closes it.
class QueryCompleter : public QObject {
    Q_OBJECT

public:
    /// With `names`, the edit holds one name of that kind instead of a query.
    QueryCompleter(QLineEdit& edit, Browser& browser, std::optional<QueryField::Values> names = std::nullopt);

    [[nodiscard]] bool isOffering() const;
    void close();

signals:
    /// `isWhole` is false if only a field's name was completed, and its value is still to come.
    void completed(bool isWhole);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Offer {
        QString label;
        QString detail;
        QString replacement;
        std::optional<qsizetype> start; ///< Of the text that it replaces, if that is more than the last term.
        bool isLikely = false;          ///< It starts out chosen.
    };
    using NameLists = std::array<std::vector<db::NameCount>, 4>; ///< By QueryField::Values.

    void loadNames();
    void offer();
    [[nodiscard]] QList<Offer> offersFor(const QString& term) const;
    [[nodiscard]] QList<Offer> nameOffers(QueryField::Values kind, const QString& typed, const QString& field) const;
    [[nodiscard]] QList<Offer> phraseOffers() const;
    void showOffers();
    [[nodiscard]] bool handleKey(int key);
    void accept(int row);

    QLineEdit& edit_;
    Browser& browser_;
    std::optional<QueryField::Values> onlyNames_;
    QPointer<QTreeWidget> list_; ///< A child of the window, so that it can reach over other panels.
    QList<Offer> offers_;
    qsizetype termStart_ = 0;
    bool isTyping_ = false;
    std::weak_ptr<const db::Catalog> namedCatalog_;
    NameLists names_;
    JobSlot loading_;
};

} // namespace kifolio::ui
