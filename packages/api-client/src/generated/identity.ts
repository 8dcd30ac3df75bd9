// Generated from specs/ by `npm run generate`.

export interface paths {
    "/identity/account-settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's details, formats and custom login */
        get: operations["getAccountSettings"];
        /**
         * Change the workspace's settings
         * @description A call that changes nothing is `no_changes`.
         */
        put: operations["saveAccountSettings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/account-settings/public": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * What a workspace's own sign-in page shows
         * @description Only for a workspace that has an alias.
         */
        get: operations["getPublicAccountSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/account-settings/logos/{logo}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                logo: string;
            };
            cookie?: never;
        };
        /** A logo, at the URL that the settings give */
        get: operations["getAccountLogo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete the workspace and all its data
         * @description Members who belong to no other workspace lose their account too. Refused while it has sub-accounts, or is the operator's only workspace.
         */
        delete: operations["deleteAccount"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How much the workspace is used, day by day */
        get: operations["getWorkspaceUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/email": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The events that have e-mail subscriptions */
        get: operations["listEmailAlerts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/email/{eventKey}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add e-mail subscriptions to an event
         * @description One with no recipients is not created. The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        post: operations["addEmailAlerts"];
        /** Delete all of an event's e-mail subscriptions */
        delete: operations["deleteEmailAlerts"];
        options?: never;
        head?: never;
        /**
         * Turn all of an event's e-mail subscriptions on or off
         * @description The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        patch: operations["switchEmailAlerts"];
        trace?: never;
    };
    "/identity/integrations/email/{eventKey}/subscriptions/{emailSubscription}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
                emailSubscription: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Change an e-mail subscription
         * @description With no recipients, it is deleted. The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        put: operations["replaceEmailSubscription"];
        post?: never;
        /** Delete an e-mail subscription */
        delete: operations["deleteEmailSubscription"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/sms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The events that have SMS subscriptions */
        get: operations["listSmsAlerts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/sms/{eventKey}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add SMS subscriptions to an event
         * @description One with no recipients is not created. The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        post: operations["addSmsAlerts"];
        /** Delete all of an event's SMS subscriptions */
        delete: operations["deleteSmsAlerts"];
        options?: never;
        head?: never;
        /**
         * Turn all of an event's SMS subscriptions on or off
         * @description The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        patch: operations["switchSmsAlerts"];
        trace?: never;
    };
    "/identity/integrations/sms/{eventKey}/subscriptions/{smsSubscription}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
                smsSubscription: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Change an SMS subscription
         * @description With no recipients, it is deleted. The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        put: operations["replaceSmsSubscription"];
        post?: never;
        /** Delete an SMS subscription */
        delete: operations["deleteSmsSubscription"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/api-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's client credentials in this workspace */
        get: operations["listApiTokens"];
        put?: never;
        /** Create client credentials */
        post: operations["createApiToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/api-tokens/{apiToken}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                apiToken: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke client credentials */
        delete: operations["deleteApiToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/access-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's access tokens in this workspace */
        get: operations["listAccessTokens"];
        put?: never;
        /** Create a secret that serves as a bearer token */
        post: operations["createAccessToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/access-tokens/{accessToken}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                accessToken: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke an access token */
        delete: operations["deleteAccessToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/api-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Trade client credentials for a short-lived access token */
        post: operations["signInWithApiToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/applications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The applications that members sign in to */
        get: operations["listApplications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/applications/{member}/apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ids of the applications that a member is assigned to */
        get: operations["listMemberApplications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/applications/users-apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same, for several members */
        get: operations["listMembersApplications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/applications/apps-users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The members who are assigned to each application */
        get: operations["listApplicationsMembers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/applications/apps-user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Assign a member to applications, in this workspace */
        post: operations["assignApplications"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/applications/user-apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take applications away from a member */
        delete: operations["unassignApplications"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/applications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every application of the instance */
        get: operations["listInstanceApplications"];
        put?: never;
        /**
         * Register an application
         * @description A name that is taken is `application_exists`.
         */
        post: operations["createApplication"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/applications/{application}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete an application, with its assignments
         * @description The default one stays (`default_application`).
         */
        delete: operations["deleteApplication"];
        options?: never;
        head?: never;
        /** Change an application */
        patch: operations["updateApplication"];
        trace?: never;
    };
    "/identity/operator/applications/{application}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give an application a client secret, in place of any earlier one
         * @description Hosted login then asks for it at the token endpoint.
         */
        post: operations["createApplicationSecret"];
        /** Make an application a public client again */
        delete: operations["deleteApplicationSecret"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/audits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's audit log */
        get: operations["listAudits"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/audits/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every action that the log can hold */
        get: operations["listAuditActions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/audits/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many actions the last 30 days had */
        get: operations["getAuditStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/audits/export/{endpoint}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every row that matches, newest first, as `audits.csv` */
        post: operations["exportAudits"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/public-configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether this instance takes payments */
        get: operations["getBillingConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/payment-providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The payment providers */
        get: operations["listPaymentProviders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/tenant-configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the workspace is billed */
        get: operations["getTenantBillingConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/plans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The plans on sale */
        get: operations["listPlans"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/summaries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's plan, card and seats */
        get: operations["getBillingSummary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The workspace's subscription
         * @description Reads it again from the provider, and updates the licence. If the provider does not answer, it is as last read.
         */
        get: operations["listSubscriptions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/subscriptions/{subscription}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        /** A subscription */
        get: operations["getBillingSubscription"];
        /**
         * Change the plan, the seats or the card
         * @description It applies at once, and the difference in price is prorated on the next invoice.
         */
        put: operations["changeSubscription"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/subscriptions/{subscription}/cancellations": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Cancel at the end of the period
         * @description Only for one that is active, not cancelled yet, and not externally managed.
         */
        put: operations["cancelSubscription"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/subscriptions/{subscription}/renewals": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Take back a cancellation
         * @description Only while its cancellation's policy is `atPeriodEnd`.
         */
        put: operations["renewSubscription"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/invoices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's invoices */
        get: operations["listInvoices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/invoices/{invoice}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invoice: string;
            };
            cookie?: never;
        };
        /** An invoice */
        get: operations["getInvoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/invoices/{invoice}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invoice: string;
            };
            cookie?: never;
        };
        /** An invoice's PDF */
        get: operations["downloadInvoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/payment-methods": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's saved cards */
        get: operations["listPaymentMethods"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/payment-methods/{paymentMethod}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                paymentMethod: string;
            };
            cookie?: never;
        };
        /** A saved card */
        get: operations["getPaymentMethod"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/payment-methods/{paymentMethod}/billing-details": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                paymentMethod: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the billing name, email and address
         * @description A field that is left out is kept, and a blank one is cleared.
         */
        patch: operations["changeBillingDetails"];
        trace?: never;
    };
    "/identity/billing/card/public-configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The key that Stripe.js needs */
        get: operations["getCardConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/card/customers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's customer at the provider */
        get: operations["getCardCustomer"];
        put?: never;
        /** Create the workspace's customer, unless it has one */
        post: operations["createCardCustomer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/card/setup-intents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start saving a card */
        post: operations["createSetupIntent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/card/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Subscribe, or get what is due
         * @description It charges nothing itself, and can be repeated: the same order gives the same subscription and the same payment. What is left of a trial stays free. While a renewal is overdue it gives that payment, whatever the plan and seats.
         */
        post: operations["createCardSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/billing/card/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stripe's webhook endpoint */
        post: operations["receiveStripeEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/public": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All that a sign-in page needs */
        get: operations["getPublicConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/auth/strategies/public": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The ways to sign in
         * @description Those of the workspace that `Parloir-Tenant-Id` selects. Otherwise every one that some workspace allows, in the order of the instance's first workspace.
         */
        get: operations["getPublicAuthStrategies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/flags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The feature flags */
        get: operations["getFlags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/vendors/public": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who may sign up on this instance */
        get: operations["getVendorInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/directory/configurations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The directories that provision the workspace by SCIM */
        get: operations["listDirectories"];
        put?: never;
        /**
         * Connect a directory
         * @description A directory can disable any member, so every change to one needs a caller who could grant every role.
         */
        post: operations["createDirectory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/directory/configurations/{directory}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                directory: components["parameters"]["Directory"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Disconnect a directory */
        delete: operations["deleteDirectory"];
        options?: never;
        head?: never;
        /** Rename, pause or resume a directory */
        patch: operations["updateDirectory"];
        trace?: never;
    };
    "/identity/directory/configurations/{directory}/token": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                directory: components["parameters"]["Directory"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace a directory's token, which stops the former one at once */
        post: operations["renewDirectoryToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/directory/configurations/{directory}/Users/count": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                directory: components["parameters"]["Directory"];
            };
            cookie?: never;
        };
        /** How many members a directory manages */
        get: operations["countDirectoryUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/entitlements/v2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's features and permissions
         * @description The server has already judged the conditions on its own attributes, so only those on the app's remain.
         */
        get: operations["getUserEntitlements"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/features": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The instance's features */
        get: operations["listFeatures"];
        put?: never;
        /** Define a feature */
        post: operations["createFeature"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/features/{feature}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                feature: string;
            };
            cookie?: never;
        };
        get?: never;
        /** Replace a feature's definition */
        put: operations["replaceFeature"];
        post?: never;
        /** Delete a feature */
        delete: operations["deleteFeature"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/features/{feature}/tenants/{tenant}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                feature: string;
                tenant: string;
            };
            cookie?: never;
        };
        get?: never;
        /** Give a feature to a workspace */
        put: operations["grantFeature"];
        post?: never;
        /** Take a feature back from a workspace */
        delete: operations["withdrawFeature"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/events/categories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The events that webhooks and alerts can follow, by category */
        get: operations["listEventCategories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/events/configurations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The channels that this instance has, and the events that each can carry */
        get: operations["listEventChannels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/flags": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The feature flags, with what each switches */
        get: operations["listOperatorFlags"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/flags/{flag}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Turn a feature on or off, for every workspace */
        put: operations["saveOperatorFlag"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's groups */
        get: operations["listGroups"];
        put?: never;
        /** Create a group */
        post: operations["createGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/groups/getByIds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Several groups, with their members */
        post: operations["getGroupsByIds"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/groups/configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether groups give roles in this workspace */
        get: operations["getGroupConfiguration"];
        put?: never;
        /**
         * Make groups give their roles, or stop
         * @description The caller must be able to grant every role that a group has.
         */
        post: operations["saveGroupConfiguration"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/groups/{group}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        /** A group, with its members */
        get: operations["getGroup"];
        put?: never;
        post?: never;
        /**
         * Delete a group
         * @description Its members lose its roles, and what was shared with it.
         */
        delete: operations["deleteGroup"];
        options?: never;
        head?: never;
        /**
         * Change a group
         * @description Nobody changes or deletes a group, or its members, if one of its roles allows more than their own.
         */
        patch: operations["updateGroup"];
        trace?: never;
    };
    "/identity/groups/{group}/roles": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give roles to a group */
        post: operations["addGroupRoles"];
        /** Take roles from a group */
        delete: operations["removeGroupRoles"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/groups/{group}/users": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add members to a group
         * @description Someone who is invited must accept first.
         */
        post: operations["addGroupUsers"];
        /** Take members out of a group */
        delete: operations["removeGroupUsers"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/assistant/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The guide that answers from the manual, and where the manual is */
        get: operations["getHelpConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/assistant/resource": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of the manual */
        get: operations["getHelpResource"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/assistant/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's conversations with the guide, latest first */
        get: operations["listHelpConversations"];
        put?: never;
        /** Start a conversation with the guide */
        post: operations["createHelpConversation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/assistant/conversation/{conversation}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation: components["parameters"]["Conversation"];
            };
            cookie?: never;
        };
        /** Read a conversation with the guide */
        get: operations["getHelpConversation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/assistant/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask the guide a question
         * @description A repeat with the same `id` and conversation is harmless. Another message during a turn is a 409.
         */
        post: operations["sendHelpMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/assistant/response/{call}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve or refuse the tool call that one of the member's conversations is waiting on
         * @description A call that is not waiting is a 404.
         */
        post: operations["answerHelpCall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/.well-known/openid-configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** OpenID Connect discovery */
        get: operations["getOpenIdConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/oauth/jwks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The public keys of access tokens and ID tokens */
        get: operations["getJsonWebKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/oauth/authorize": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Sign the browser in to an application
         * @description The code flow of OpenID Connect, with PKCE. A request whose client or redirect URI is not registered is never sent back: a browser is shown why, and any other caller gets a 400.
         */
        get: operations["authorize"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/oauth/authorize/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What keeps the browser's session from an application
         * @description For the page that `authorize` sends the browser to. It reads the refresh cookie.
         */
        post: operations["checkAuthorization"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/oauth/authorize/silent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Tokens for an application's page, from the refresh cookie
         * @description For an application with no client secret, from one of its origins. With no session it answers `login_required`.
         */
        post: operations["authorizeSilently"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/oauth/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade a code or a refresh token for tokens
         * @description A refusal also has OAuth's `error` and `error_description`.
         */
        post: operations["requestTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/oauth/userinfo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The user's claims */
        get: operations["getUserInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/oauth/client": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The application that the hosted portal returns to */
        get: operations["getHostedClient"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/oauth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * End the session, and return to the application
         * @description The session of `id_token_hint` ends at once. Any other that the browser has ends on a click.
         */
        get: operations["signOutOfHostedLogin"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/signing-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The keys that tokens are verified with */
        get: operations["listSigningKeys"];
        put?: never;
        /**
         * Sign with a new key from now on
         * @description The last one verifies for six more minutes, so nobody is signed out.
         */
        post: operations["rotateSigningKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/impersonation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start acting as a member of the workspace, or of an account below it
         * @description To get the member's access token, refresh your own session with the answer's `id` as `impersonationId`. That token is refused, with `impersonation_refused`, by operations whose `x-access` is `session` or `operator` or has `stepUp`, and by those marked `x-impersonation: refused`.
         */
        post: operations["startImpersonation"];
        /** End the impersonation that this access token is for */
        delete: operations["endImpersonation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/v2": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite someone, or renew their invitation
         * @description Nobody grants more than they hold (`role_not_held`). A member is `already_member`.
         */
        post: operations["inviteUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/invitation/strategy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check an invitation's link without using it up
         * @description Otherwise `invitation_invalid`.
         */
        get: operations["getInvitation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/invitation/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an invitation, and enter its workspace
         * @description An existing account sends its bearer token, or else signs in with the link's token as `invitationToken`. Without either the answer is `sign_in_required`.
         */
        post: operations["acceptInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/invitation/accept/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Accept an invitation with the mailed code
         * @description For the token of a `codeLink`. An existing account sends its bearer token.
         */
        post: operations["acceptInvitationWithCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/invitation/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail the invitations that await an address again
         * @description The answer is the same whether or not the address has an account.
         */
        post: operations["resendInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/invites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The workspace's invite link
         * @description A 404 if there is none, or if it has expired. The caller must be able to grant its roles.
         */
        get: operations["getInviteLink"];
        put?: never;
        /**
         * Make a link with which anyone can join, under the domain rules
         * @description It replaces the earlier one, and gives the default roles. It lasts 30 days by default.
         */
        post: operations["createInviteLink"];
        /** Turn the link off */
        delete: operations["deleteInviteLink"];
        options?: never;
        head?: never;
        /** Change the link's terms, and keep its token */
        patch: operations["updateInviteLink"];
        trace?: never;
    };
    "/identity/tenants/invites/configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What holds for an invite link in this workspace */
        get: operations["getInviteLinkConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/invites/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check an invite link's token
         * @description Otherwise `invitation_invalid`.
         */
        post: operations["verifyInviteLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/invites/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange an invite link for a personal invitation
         * @description Someone whose address is confirmed can instead sign in, with the token as `invitationToken`.
         */
        post: operations["joinByInviteLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/tenants/{tenant}/licence": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        /** A workspace's licence */
        get: operations["getLicence"];
        /**
         * Set a workspace's licence by hand
         * @description While the provider is still to charge the workspace, the answer is `subscription_running`.
         */
        put: operations["setLicence"];
        post?: never;
        /** Stop managing a workspace's licence */
        delete: operations["releaseLicence"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's second factors */
        get: operations["listMfaDevices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/authenticator/enroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start adding an authenticator app */
        post: operations["startAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/authenticator/enroll/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add the authenticator app with its first code */
        post: operations["finishAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/enroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same as `authenticator/enroll` */
        post: operations["startMfa"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/enroll/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same as `authenticator/enroll/verify` */
        post: operations["finishMfa"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/sms/enroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start adding a phone as a second factor */
        post: operations["startMfaSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/sms/enroll/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add the phone with the texted code */
        post: operations["finishMfaSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/webauthn/enroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start adding a security key */
        post: operations["startSecurityKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/webauthn/enroll/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add the security key */
        post: operations["finishSecurityKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/authenticator/{authenticator}/disable/verify": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                authenticator: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove an authenticator app with one of its codes
         * @description The device's own answer stands for the step-up.
         */
        post: operations["removeAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/sms/{mfaPhone}/disable": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mfaPhone: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Text the code that removes a phone */
        post: operations["startRemovingMfaSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/sms/{mfaPhone}/disable/verify": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mfaPhone: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove a phone with the texted code
         * @description The device's own answer stands for the step-up.
         */
        post: operations["removeMfaSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/webauthn/{securityKey}/disable": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                securityKey: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get the challenge that removes a security key */
        post: operations["startRemovingSecurityKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/webauthn/{securityKey}/disable/verify": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                securityKey: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove a security key with its answer
         * @description The device's own answer stands for the step-up.
         */
        post: operations["removeSecurityKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Remove a lost device, or every device
         * @description Where a workspace of the member forces MFA, no call removes their last device: it answers `mfa_forced`.
         */
        post: operations["disableMfa"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/mfa/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace the recovery code */
        post: operations["renewRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The member's notifications, pinned ones first, then the latest
         * @description An impersonator is not given those that lead to a conversation.
         */
        get: operations["listNotifications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/notifications/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Mark a notification as read or unread */
        put: operations["setNotificationStatus"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/notifications/{pinStatus}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Pin a notification, which keeps it at the top and for good, or unpin it */
        put: operations["pinNotification"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/notifications/status/mark-all-read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark all of the member's notifications in this workspace as read */
        post: operations["markAllNotificationsRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/tenants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every workspace of the instance */
        get: operations["listAllTenants"];
        put?: never;
        /** Create a workspace */
        post: operations["createTenant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/tenants/{tenant}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Set a workspace's name, type or reseller flag */
        patch: operations["changeTenant"];
        trace?: never;
    };
    "/identity/operator/tenants/{tenant}/admins": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Invite the first admin of a workspace
         * @description Once someone has joined, the answer is `tenant_has_members`.
         */
        post: operations["inviteFirstAdmin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The instance's settings */
        get: operations["getInstanceSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change some of the instance's settings */
        patch: operations["changeInstanceSettings"];
        trace?: never;
    };
    "/identity/users/webauthn/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's passkeys */
        get: operations["listPasskeys"];
        put?: never;
        /** Start adding a passkey */
        post: operations["startPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/webauthn/devices/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add the passkey */
        post: operations["finishPasskey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/webauthn/devices/{passkey}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                passkey: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a passkey */
        delete: operations["removePasskey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/passwords/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a link that resets the password
         * @description The answer is the same whether or not the address has an account. The link leads to `/account/reset-password?userId=…&token=…`.
         */
        post: operations["requestPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/passwords/reset/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Choose a new password with the mailed token
         * @description Ends every session and any lockout. It signs nobody in. A link that is spent or late is `link_invalid`.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/passwords/change": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the password, or set a first one
         * @description Ends the member's other sessions. A wrong `password` is `wrong_password`. A member who has none needs a step- up instead.
         */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/passwords/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The rules for a new password
         * @description Those of the member that the bearer token, or a mailed link's `userId` and `token`, names: the strictest among their workspaces. Otherwise the defaults. A link that is spent or late is `link_invalid`.
         */
        get: operations["getPasswordConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/unlockMe": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a lockout with the mailed token
         * @description The link leads to `/account/unlock?token=…`.
         */
        post: operations["unlockAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/me/data/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Download the member's account, and their data in this workspace
         * @description Other workspaces have their own rules of access, so each is exported from inside it. No secret is included.
         */
        post: operations["exportOwnData"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/me/data/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete all the member's conversations in this workspace
         * @description Their attachments, ratings and shared links go with them.
         */
        delete: operations["deleteOwnConversations"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/me/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave this workspace and erase the member's data in it
         * @description If it was their last workspace, their account is deleted too. What they built passes to an admin, and the audit log keeps its entries. Refused to the last admin (`last_admin`), to a member whom a directory manages (`member_provisioned`), and to the operator in their last workspace (`operator_must_stay`).
         */
        delete: operations["deleteOwnData"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/account-settings/retention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How long the workspace keeps conversations and its audit log */
        get: operations["getRetention"];
        /**
         * Set how long they are kept
         * @description Nothing is deleted for 24 hours after a change, so that a mistake can be undone.
         */
        put: operations["saveRetention"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone-numbers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's phone numbers */
        get: operations["listPhones"];
        put?: never;
        /** Add a number, and text it a code */
        post: operations["addPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone-numbers/preverify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Text a code to a listed number that is not verified yet */
        post: operations["resendPhoneCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone-numbers/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Verify a number with its code */
        post: operations["verifyPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone-numbers/{phone}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                phone: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a number, or send the code that will
         * @description An unverified number goes at once.
         */
        delete: operations["startRemovingPhone"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone-numbers/{phone}/delete/verify": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                phone: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove a number with the code */
        post: operations["removePhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Text a code to the number, new or listed, that sign-in codes should go to */
        post: operations["startSignInPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make it the sign-in number, with its code */
        post: operations["finishSignInPhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a code to a member who has lost their sign-in phone
         * @description The answer is the same whether or not the address has an account.
         */
        post: operations["startPhoneReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone/reset/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Trade the mailed code for the right to give a new number */
        post: operations["verifyPhoneReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/phone/change": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Text a sign-in code to the new number
         * @description Finish with `passwordless/smscode/postlogin`. The number changes when that sign-in is complete, second factor included. May be called again, to resend or to correct the number. A late `changePhoneToken` is `code_expired`.
         */
        put: operations["changePhone"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/auth/strategies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The ways to sign in to this workspace */
        get: operations["getAuthStrategies"];
        /** Set the ways to sign in to this workspace */
        put: operations["saveAuthStrategies"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/mfa-policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** When a second factor is needed */
        get: operations["getMfaPolicy"];
        /** Set when a second factor is needed */
        put: operations["saveMfaPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/mfa/strategies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The kinds of second factor */
        get: operations["getMfaStrategies"];
        /** Set the kinds of second factor */
        put: operations["saveMfaStrategies"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/lockout-policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The lockout after failed sign-ins
         * @description A member of several workspaces gets the strictest of their rules.
         */
        get: operations["getLockoutPolicy"];
        /** Set the lockout after failed sign-ins */
        put: operations["saveLockoutPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The rules for new passwords
         * @description A member of several workspaces gets the strictest of their rules.
         */
        get: operations["getPasswordPolicy"];
        /** Set the rules for new passwords */
        put: operations["savePasswordPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/password-history-policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * How many earlier passwords are refused
         * @description A member of several workspaces gets the strictest of their rules.
         */
        get: operations["getPasswordHistoryPolicy"];
        /** Set how many earlier passwords are refused */
        put: operations["savePasswordHistoryPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The limits on sessions */
        get: operations["getSessionPolicy"];
        put?: never;
        /** Set the limits on sessions */
        post: operations["saveSessionPolicy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/captcha-policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The instance's captcha */
        get: operations["getCaptchaPolicy"];
        /** Set the instance's captcha */
        put: operations["saveCaptchaPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The instance's metadata, by entity */
        get: operations["getMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/metadata/admin-box": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which pages the portal lists */
        get: operations["getAdminBoxMetadata"];
        put?: never;
        /** Replace the visibility of the portal's pages, for every workspace */
        post: operations["saveAdminBoxMetadata"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/v2/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The signed-in user */
        get: operations["getProfile"];
        /** Change the signed-in user's name or metadata */
        put: operations["updateProfile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/v2/me/image": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the picture */
        put: operations["setProfilePicture"];
        post?: never;
        /** Remove the picture */
        delete: operations["removeProfilePicture"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/images/{picture}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                picture: string;
            };
            cookie?: never;
        };
        /** A picture, at the unguessable URL that a profile gives */
        get: operations["getProfilePicture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/email/preverify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a code to the member's address, while it is not verified */
        post: operations["startEmailVerification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/email/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Verify the address with its code
         * @description Only in the session that asked for the code. The member's credentials and sessions stay.
         */
        post: operations["verifyEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/authorization": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the caller may do in this workspace */
        get: operations["getAuthorization"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/reports/tenant-reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The reports that the caller may read, with their schedules */
        get: operations["listReports"];
        put?: never;
        /**
         * Mail a report now
         * @description Each recipient gets what their own permissions allow, in their language.
         */
        post: operations["sendReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/reports/{id}/tenant-reports": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: "usage" | "quality" | "security";
            };
            cookie?: never;
        };
        /** One report, with its schedule */
        get: operations["getReport"];
        put?: never;
        /**
         * Replace the workspace's schedule for a report, or end it
         * @description The caller becomes its author. It stops when they can no longer read and send the report.
         */
        post: operations["scheduleReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/reports/preview-report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A report as data, or as a file */
        get: operations["previewReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/restrictions/ip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The addresses and ranges, newest first */
        get: operations["listIpRestrictions"];
        put?: never;
        /**
         * Add an address or a range
         * @description One that is on that list already is updated. A change that would refuse the caller's own address is `would_shut_you_out`, and changes nothing.
         */
        post: operations["addIpRestriction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/restrictions/ip/bulk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add many addresses and ranges
         * @description Adds all or none. Those that are on that list already are left as they are. A change that would refuse the caller's own address is `would_shut_you_out`, and changes nothing.
         */
        post: operations["addIpRestrictions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/restrictions/ip/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whether a list would let an address in, were it in force */
        post: operations["testIpRestrictions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/restrictions/ip/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which list of addresses is in force */
        get: operations["getIpRestrictionConfig"];
        /**
         * Set which list of addresses is in force
         * @description A change that would refuse the caller's own address is `would_shut_you_out`, and changes nothing.
         */
        put: operations["saveIpRestrictionConfig"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/restrictions/ip/{ipRestriction}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ipRestriction: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove an entry
         * @description A change that would refuse the caller's own address is `would_shut_you_out`, and changes nothing.
         */
        delete: operations["deleteIpRestriction"];
        options?: never;
        head?: never;
        /**
         * Describe an entry, or switch it on or off
         * @description A change that would refuse the caller's own address is `would_shut_you_out`, and changes nothing.
         */
        patch: operations["updateIpRestriction"];
        trace?: never;
    };
    "/identity/restrictions/domains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The e-mail domains of both lists, by name */
        get: operations["listDomainRestrictions"];
        put?: never;
        /**
         * Add an e-mail domain, with its subdomains
         * @description One that is on that list already is given back.
         */
        post: operations["addDomainRestriction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/restrictions/domains/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which addresses may join */
        get: operations["getDomainRestrictionConfig"];
        /**
         * Set which addresses may join
         * @description Checked when someone is invited, and again when they join. Members are not affected.
         */
        put: operations["saveDomainRestrictionConfig"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/restrictions/domains/{domainRestriction}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                domainRestriction: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove an e-mail domain */
        delete: operations["deleteDomainRestriction"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/metadata/ip/{ip}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where an address is
         * @description From the file that `PARLOIR_IP_DATABASE` names. Otherwise `ip_metadata_not_found`.
         */
        get: operations["getIpMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/metadata/ipme": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the caller's address is */
        get: operations["getOwnIpMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The built-in roles and the workspace's own */
        get: operations["listRoles"];
        put?: never;
        /**
         * Create a custom role
         * @description Nobody creates, changes or deletes a role that allows more than their own.
         */
        post: operations["createRole"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/roles/{role}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                role: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a custom role
         * @description Its members, groups and API tokens lose it at once.
         */
        delete: operations["deleteRole"];
        options?: never;
        head?: never;
        /**
         * Change a role
         * @description Only `isDefault` can change on a built-in role. At least one role stays a default.
         */
        patch: operations["updateRole"];
        trace?: never;
    };
    "/identity/roles/{role}/permissions": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                role: string;
            };
            cookie?: never;
        };
        get?: never;
        /** Replace a custom role's permissions */
        put: operations["setRolePermissions"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/permissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every permission */
        get: operations["listPermissions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/permissions/categories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The categories of permissions */
        get: operations["listPermissionCategories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/permissions/{permission}/roles": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                permission: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Give a permission to these custom roles, and take it from the others
         * @description A wildcard that covered it is replaced by the other permissions that it covered.
         */
        put: operations["setPermissionRoles"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/Users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The directory's users, oldest first */
        get: operations["scimListUsers"];
        put?: never;
        /** Provision a member, or take over one who is there already */
        post: operations["scimCreateUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/Users/.search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The directory's users, with the query in the body */
        post: operations["scimSearchUsers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/Users/{member}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                member: string;
            };
            cookie?: never;
        };
        /** One of the directory's users */
        get: operations["scimGetUser"];
        /** Replace a user's attributes */
        put: operations["scimReplaceUser"];
        post?: never;
        /** Delete a user */
        delete: operations["scimDeleteUser"];
        options?: never;
        head?: never;
        /** Change a user, wholly or not at all */
        patch: operations["scimPatchUser"];
        trace?: never;
    };
    "/identity/scim/v2/Groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The directory's groups, oldest first */
        get: operations["scimListGroups"];
        put?: never;
        /** Provision a group */
        post: operations["scimCreateGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/Groups/.search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The directory's groups, with the query in the body */
        post: operations["scimSearchGroups"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/Groups/{group}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        /** One of the directory's groups */
        get: operations["scimGetGroup"];
        /** Replace a group's attributes */
        put: operations["scimReplaceGroup"];
        post?: never;
        /** Delete a group */
        delete: operations["scimDeleteGroup"];
        options?: never;
        head?: never;
        /** Change a group, wholly or not at all */
        patch: operations["scimPatchGroup"];
        trace?: never;
    };
    "/identity/scim/v2/ServiceProviderConfig": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The parts of SCIM that are supported */
        get: operations["scimGetServiceProviderConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/ResourceTypes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The kinds of resource */
        get: operations["scimListResourceTypes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/ResourceTypes/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        /** One kind of resource */
        get: operations["scimGetResourceType"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/Schemas": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The attributes that are kept */
        get: operations["scimListSchemas"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/scim/v2/Schemas/{urn}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                urn: string;
            };
            cookie?: never;
        };
        /** One schema */
        get: operations["scimGetSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/security-center/recommendations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The security score, and what would raise it */
        get: operations["getSecurityRecommendations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/security-center/insights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the workspace's security stands */
        get: operations["getSecurityInsights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/passwords/reset/breached": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a reset link to each member whose password is known to attackers
         * @description It changes no password and ends no session.
         */
        post: operations["mailBreachedPasswordResets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/sessions/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's sessions, the current one first */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        /** End every session but this one */
        delete: operations["endOtherSessions"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/sessions/me/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The session that makes the call */
        get: operations["getCurrentSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/sessions/me/all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End every session, and forget remembered devices */
        delete: operations["endAllSessions"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/sessions/me/{session}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End one session */
        delete: operations["endOneSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/v2/me/tenants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's workspaces */
        get: operations["listMyTenants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/v2/me/tenant": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Enter another of the member's workspaces
         * @description Answers with an access token for it, or with `mfaRequired`. Tokens for other workspaces stay valid, so each tab can have its own. `sign_in_again` and `strategy_not_allowed` mean that it takes a new sign-in; `step_up_required` comes before a forced enrolment.
         */
        put: operations["switchTenant"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pass the second factor with any of the member's authenticator apps */
        post: operations["answerAnyAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/authenticator/{device}/verify": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pass the second factor with one authenticator app */
        post: operations["answerAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pass the second factor with the recovery code
         * @description The code is used up, and the answer holds the next one.
         */
        post: operations["answerRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/emailcode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail a code as the second factor */
        post: operations["sendMfaEmailCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/emailcode/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pass the second factor with the mailed code */
        post: operations["answerMfaEmailCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/sms/{device}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Text a code as the second factor */
        post: operations["sendMfaSmsCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/sms/{device}/verify": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pass the second factor with the texted code */
        post: operations["answerMfaSmsCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/webauthn/{device}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Get the challenge for a security key */
        post: operations["challengeSecurityKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/webauthn/{device}/verify": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pass the second factor with a security key */
        post: operations["answerSecurityKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/authenticator/enroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start adding an authenticator app while signing in */
        post: operations["startForcedAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/authenticator/enroll/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add the authenticator app, and sign in */
        post: operations["finishForcedAuthenticator"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/sms/enroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start adding a phone while signing in */
        post: operations["startForcedSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/sms/enroll/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add the phone, and sign in */
        post: operations["finishForcedSms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/webauthn/enroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start adding a security key while signing in */
        post: operations["startForcedSecurityKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/mfa/webauthn/enroll/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add the security key, and sign in */
        post: operations["finishForcedSecurityKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/configurations/mfa-policy/allow-remember-device": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether this sign-in may remember its device */
        get: operations["getRememberDevice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/public": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether a sign-in page should check for single sign-on */
        get: operations["getPublicSsoConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/v2/user/sso/prelogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a sign-in at an identity provider
         * @description It must end within 15 minutes, in the browser that started it.
         */
        post: operations["startSso"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/saml/prelogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same, by its older name */
        post: operations["startSaml"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/saml/postlogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish a SAML sign-in
         * @description Takes the query of `/account/saml/callback`. The session opens the connection's workspace only.
         */
        post: operations["finishSaml"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/v2/user/oidc/postlogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish an OpenID Connect sign-in
         * @description Takes the query of `/account/oidc/callback`. The session opens the connection's workspace only.
         */
        post: operations["finishOidc"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/oidc/postlogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same, by its older name */
        post: operations["finishOidcV1"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/sso/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Let a provider sign in an account that existed before
         * @description After `sso_confirmation_sent`, with the token of the mailed link `/account/sso/confirm?token=…`.
         */
        post: operations["confirmSsoLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/saml/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The assertion consumer service, to which a provider's page posts
         * @description An assertion that nobody asked for is dropped, and a new sign-in starts at its provider.
         */
        post: operations["receiveSamlResponse"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/saml/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This instance's SAML metadata */
        get: operations["getSamlMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with an address and a password */
        post: operations["signInWithPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/passwordless/{type}/prelogin": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                type: "magiclink" | "code" | "smscode";
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a sign-in link or code
         * @description The answer is the same whether or not the address has an account. A link leads to `/account/login/magic-link?token=…`.
         */
        post: operations["startPasswordlessSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/passwordless/{type}/postlogin": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                type: "magiclink" | "code" | "smscode";
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a link or a code
         * @description A link that is spent or late is `link_invalid`. A wrong code is `code_invalid`; a late one, or the fifth wrong one, is `code_expired`.
         */
        post: operations["finishPasswordlessSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/webauthn/prelogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get the challenge for a passkey
         * @description It names no account, so it also serves browser autofill.
         */
        post: operations["startPasskeySignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/webauthn/postlogin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign in with a passkey */
        post: operations["finishPasskeySignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/step-up/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask for a second factor in the current session
         * @description Answers with an access token if the session passed one within `maxAge`, and otherwise with `mfaRequired`. A member who has no second factor gets `mfa_not_enrolled`.
         */
        post: operations["startStepUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/token/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade the refresh token for a new one and an access token
         * @description A token that was replaced more than 30 seconds ago ends its session. The workspace's rules are applied again; a session that now lacks a second factor is refused with `mfa_required`.
         */
        post: operations["refreshToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End the session that the refresh token or the access token belongs to */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/signUp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create an account and its workspace
         * @description The instance's first account is active at once and is its operator. Later ones are activated by mail. An address that already has an account gets the same answer, and its owner is told by mail.
         */
        post: operations["signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/activate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Activate an account with the mailed token, and sign in */
        post: operations["activateAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/activate/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Activate an account with the mailed code, and sign in
         * @description `token` is the `activationToken` of the sign-up. If the account has no password yet, the right code is answered with `password_required`, and stays usable.
         */
        post: operations["activateAccountWithCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/activate/strategy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check an activation link without using it up */
        get: operations["getActivationStrategy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/activate/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a new activation link and code
         * @description The answer is the same whether or not an account is waiting.
         */
        post: operations["resendActivation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/slack/configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The connected Slack workspace, and the subscriptions */
        get: operations["getSlackConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/slack/applications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The operator's Slack app, and where to install it */
        get: operations["getSlackApplication"];
        put?: never;
        post?: never;
        /** Forget the Slack workspace, and delete its subscriptions */
        delete: operations["disconnectSlack"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/slack/applications/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where Slack sends the browser back */
        get: operations["returnFromSlack"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/slack/applications/registrations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish installing the Slack app
         * @description The `state` works once, for 15 minutes, for the member and workspace that asked for it. Connecting another Slack workspace deletes the former one's subscriptions. The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        post: operations["registerSlack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/slack/channels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The public channels, and the private ones that the app was invited to */
        get: operations["listSlackChannels"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/slack/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Post an event in Slack channels
         * @description One with no channels is not created. The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        post: operations["createSlackSubscription"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/integrations/slack/subscriptions/{slackSubscription}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slackSubscription: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a Slack subscription */
        delete: operations["deleteSlackSubscription"];
        options?: never;
        head?: never;
        /**
         * Change, pause or resume a Slack subscription
         * @description With no channels, it is deleted. The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        patch: operations["updateSlackSubscription"];
        trace?: never;
    };
    "/identity/sso/social-providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The social providers that a sign-in page should offer */
        get: operations["listSocialProviders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/sso/{provider}/prelogin": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: components["schemas"]["SocialProviderId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a sign-in at a social provider
         * @description It must end within 15 minutes, in the browser that started it.
         */
        post: operations["startSocialLogin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/auth/user/sso/{provider}/postlogin": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: components["schemas"]["SocialProviderId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish a sign-in at a social provider, or the linking of an account
         * @description Takes the query of `/account/social/success`, in the body or in the query. The `state` starts with the provider's id and a dot. An `id_token` is never accepted in place of a `code`.
         */
        post: operations["finishSocialLogin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/social-accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The member's linked accounts */
        get: operations["listSocialAccounts"];
        put?: never;
        /**
         * Start linking an account at a provider, whatever its address
         * @description It ends at `postlogin`, in the same session.
         */
        post: operations["startSocialLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/social-accounts/{socialAccount}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                socialAccount: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Unlink an account */
        delete: operations["unlinkSocialAccount"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/social-providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The instance's social providers */
        get: operations["getSocialSetUp"];
        put?: never;
        /**
         * Set up a social provider
         * @description One of each vendor, and any number of the type `custom`.
         */
        post: operations["createSocialProvider"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/social-providers/{provider}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: components["schemas"]["SocialProviderId"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a social provider, and every link to it */
        delete: operations["deleteSocialProvider"];
        options?: never;
        head?: never;
        /** Change a social provider */
        patch: operations["updateSocialProvider"];
        trace?: never;
    };
    "/identity/sso/saml/vendor-config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What to enter at an identity provider */
        get: operations["getSamlVendorConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether single sign-on is required */
        get: operations["getSsoPolicy"];
        /**
         * Require single sign-on, or stop requiring it
         * @description Needs a connection that is on, and a permanent admin with a password as the emergency account.
         */
        put: operations["saveSsoPolicy"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's connections to identity providers */
        get: operations["listSsoConfigurations"];
        put?: never;
        /**
         * Add a connection, turned off
         * @description Whoever controls a connection can sign in as any member, so every change also takes all that the Admin role allows.
         */
        post: operations["createSsoConfiguration"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a SAML connection from the provider's metadata */
        post: operations["createSsoConfigurationFromMetadata"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a connection, and end its sessions */
        delete: operations["deleteSsoConfiguration"];
        options?: never;
        head?: never;
        /**
         * Change a connection, or turn it on or off
         * @description Turning it on needs a proven domain and a test that passed with these settings. Turning it off ends its sessions.
         */
        patch: operations["updateSsoConfiguration"];
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        get?: never;
        /** Take a connection's SAML settings from the provider's metadata */
        put: operations["setSsoMetadata"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}/test": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a test sign-in
         * @description It ends at the usual callback, which signs nobody in and saves the outcome as `lastTest`.
         */
        post: operations["startSsoTest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}/domains": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Claim a domain */
        post: operations["addSsoDomain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}/domains/{ssoDomain}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
                ssoDomain: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Give up a domain */
        delete: operations["deleteSsoDomain"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}/domains/{ssoDomain}/validate": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
                ssoDomain: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Look for a domain's TXT record
         * @description Otherwise `sso_record_missing`, `sso_record_wrong` or `dns_unavailable`.
         */
        put: operations["validateSsoDomain"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}/roles": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        /** The roles of those who join through a connection */
        get: operations["getSsoRoles"];
        /** Choose those roles */
        put: operations["setSsoRoles"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}/groups": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        /** What the provider's groups give */
        get: operations["listSsoGroups"];
        put?: never;
        /**
         * Map one of the provider's groups
         * @description Mappings are applied at each sign-in, and what they no longer give is taken back.
         */
        post: operations["createSsoGroup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sso/configurations/{ssoConfiguration}/groups/{ssoGroup}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
                ssoGroup: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a mapping */
        delete: operations["deleteSsoGroup"];
        options?: never;
        head?: never;
        /** Change a mapping */
        patch: operations["updateSsoGroup"];
        trace?: never;
    };
    "/identity/operator/sso-domains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The domains that workspaces claim */
        get: operations["listClaimedDomains"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/operator/sso-domains/{ssoDomain}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoDomain: string;
            };
            cookie?: never;
        };
        get?: never;
        /** Vouch for a domain without DNS, or take its proof back */
        put: operations["approveClaimedDomain"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/sub-tenants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The users of a sub-account, or of the workspace itself */
        get: operations["listSubTenantUsers"];
        put?: never;
        /** Invite someone to sub-accounts */
        post: operations["addSubTenantUser"];
        /**
         * Remove a user from sub-accounts
         * @description What they built there passes to one of its admins.
         */
        delete: operations["removeSubTenantUser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/sub-tenants/{subMember}/roles": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subMember: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add to a user's roles in sub-accounts */
        post: operations["addSubTenantRoles"];
        /** Take roles from a user in sub-accounts */
        delete: operations["removeSubTenantRoles"];
        options?: never;
        head?: never;
        /** Replace a user's roles in sub-accounts */
        patch: operations["setSubTenantRoles"];
        trace?: never;
    };
    "/identity/users/sub-tenants/{subMember}/access": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subMember: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Let an account's user enter the accounts below it, or stop them
         * @description They enter with `PUT /identity/users/v2/me/tenant`.
         */
        put: operations["setSubTenantAccess"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sub-tenants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The accounts below the workspace, at any depth
         * @description Like every call on the hierarchy, it answers `not_a_reseller` unless the workspace manages sub-accounts.
         */
        get: operations["searchSubTenants"];
        put?: never;
        /** Create a sub-account */
        post: operations["createSubTenant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sub-tenants/tree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace and all the accounts below it */
        get: operations["getSubTenantTree"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sub-tenants/parents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The accounts that lead to a sub-account */
        get: operations["listParentTenants"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sub-tenants/metadata": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The hierarchy's size and rules */
        get: operations["getHierarchyMetadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sub-tenants/users-count": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many users some accounts have */
        get: operations["countSubTenantUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sub-tenants/{subAccount}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a sub-account with all its data
         * @description One that has sub-accounts of its own is refused with `has_sub_accounts`.
         */
        delete: operations["deleteSubTenant"];
        options?: never;
        head?: never;
        /** Rename a sub-account, or replace its metadata */
        patch: operations["updateSubTenant"];
        trace?: never;
    };
    "/identity/sub-tenants/{subAccount}/management": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        get?: never;
        /** Let a sub-account manage sub-accounts of its own, or stop it */
        put: operations["setSubTenantManagement"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sub-tenants/{subAccount}/hierarchy-settings": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        get?: never;
        /**
         * Choose which of an account's users may enter the accounts below it
         * @description The account may be the workspace itself.
         */
        put: operations["setHierarchySettings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/sub-tenants/{subAccount}/roles": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        /** The roles that the caller may give in a sub-account */
        get: operations["listSubTenantRoles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/team/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's members, invited ones included */
        get: operations["listTeamMembers"];
        /**
         * Replace the roles that a member holds directly
         * @description Like every change to a member, it is refused if they hold more than the caller (`member_outranks`), or if it would leave no admin (`last_admin`).
         */
        put: operations["updateTeamMember"];
        /** Invite several people */
        post: operations["inviteTeamMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/team/members/{member}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a member, or withdraw an invitation
         * @description What they built passes to the caller if they are an admin, or else to the longest-standing admin.
         */
        delete: operations["removeTeamMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/team/members/{member}/resendActivationEmail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail an invitation again
         * @description Someone who has joined is `already_member`, and someone who could not is `invitation_suspended`.
         */
        post: operations["resendTeamInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/invitation/resend-all": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail every waiting invitation again
         * @description Those for roles above the caller's are left out. Three times a day at most.
         */
        post: operations["resendTeamInvitations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/team/stats/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many members have each status */
        get: operations["getTeamStats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/v3": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The members of the workspace, or of its sub-accounts
         * @description Sub-accounts need `fe.account-hierarchy.read.subAccount`. A user has one item for each membership.
         */
        get: operations["listUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/users/{member}/disable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Disable a member, which frees their seat
         * @description It signs them out of this workspace.
         */
        post: operations["disableMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/users/{member}/enable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Enable a member */
        post: operations["enableMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/users/{member}/lock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Lock a member, who keeps their seat
         * @description It signs them out of this workspace.
         */
        post: operations["lockMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/users/{member}/unlock": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lift an admin's lock */
        post: operations["unlockMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/sessions/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign a member out of this workspace, on every device */
        post: operations["revokeMemberSessions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/temporary/{member}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * End a member's access after a time
         * @description A temporary caller cannot give access past their own (`outlasts_own_access`).
         */
        put: operations["makeMemberTemporary"];
        post?: never;
        /** Make a temporary member permanent */
        delete: operations["makeMemberPermanent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/users/temporary/configuration": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether members can be made temporary */
        get: operations["getTemporaryUsersConfiguration"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/api-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's client credentials */
        get: operations["listTenantApiTokens"];
        put?: never;
        /** Add to the workspace's client credentials */
        post: operations["createTenantApiToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/api-tokens/{tenantApiToken}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenantApiToken: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke one of the workspace's client credentials */
        delete: operations["deleteTenantApiToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/access-tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's access tokens */
        get: operations["listTenantAccessTokens"];
        put?: never;
        /** Add to the workspace's access tokens */
        post: operations["createTenantAccessToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/tenants/access-tokens/{tenantAccessToken}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenantAccessToken: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke one of the workspace's access tokens */
        delete: operations["deleteTenantAccessToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The workspace's webhooks */
        get: operations["listWebhooks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/webhooks/custom": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a webhook
         * @description The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/webhooks/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a `webhook.test` event now
         * @description Give a `webhookId`, a `url`, or both to try another address with that webhook's secret. With no `webhookId`, the event is signed with a secret that is thrown away.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/webhooks/logs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The deliveries of the last 30 days, newest first */
        get: operations["listWebhookLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/webhooks/logs/{webhookLog}/retries": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhookLog: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a delivery again, with the same `webhook-id` */
        post: operations["retryWebhookLog"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/webhooks/{webhook}": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a webhook, with its deliveries */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /**
         * Change, pause or resume a webhook
         * @description The caller also needs `fe.secure.read.audits`, and access that is not temporary.
         */
        patch: operations["updateWebhook"];
        trace?: never;
    };
    "/identity/webhooks/{webhook}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a webhook's secret
         * @description For 24 hours, each delivery is signed with the former secret too.
         */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/identity/webhooks/{webhook}/retries": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook: string;
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send again all of a webhook's deliveries that have not succeeded */
        post: operations["retryWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @enum {string|null} */
        DateFormat: "DD/MM/YYYY" | "MM/DD/YYYY" | "YYYY-MM-DD" | "DD.MM.YYYY" | null;
        /** @enum {string|null} */
        TimeFormat: "24h" | "12h" | null;
        /** @description Where one is null, each member's browser and language decide. */
        WorkspaceFormats: {
            timezone: string | null;
            dateFormat: components["schemas"]["DateFormat"];
            timeFormat: components["schemas"]["TimeFormat"];
            currency: string | null;
        };
        AccountSettings: components["schemas"]["WorkspaceFormats"] & {
            /** Format: uuid */
            tenantId: string;
            name: string;
            address: string | null;
            /** @description A URL. */
            logo: string | null;
            applicationUrl: string | null;
            alias: string | null;
            /** @description The workspace's own sign-in page, if it has an alias. */
            loginUrl: string | null;
        };
        /** @description A field that is left out keeps its value. Null or a blank text clears one. */
        AccountSettingsChange: {
            name?: string;
            address?: string | null;
            /** @example Europe/Paris */
            timezone?: string | null;
            dateFormat?: components["schemas"]["DateFormat"];
            timeFormat?: components["schemas"]["TimeFormat"];
            /** @example EUR */
            currency?: string | null;
            /** @description A base64 data URL of a PNG, JPEG, WebP or GIF image of at most 500 kB. */
            logo?: string | null;
            /** @description Where the workspace's own sign-in page leads. */
            applicationUrl?: string | null;
            /**
             * @description 2 to 40 letters, digits and dashes.
             * @example acme
             */
            alias?: string | null;
        };
        PublicAccountSettings: {
            /** Format: uuid */
            tenantId: string;
            alias: string;
            name: string;
            logo: string | null;
            applicationUrl: string | null;
        };
        AccountDeletion: {
            /**
             * @description The workspace's, to confirm.
             * @example Old branch
             */
            name: string;
        };
        UsageFigures: {
            /** @description Those who began a conversation or got an answer. */
            activeMembers: number;
            conversations: number;
            /** @description In conversations, without those that failed. */
            answers: number;
            failedAnswers: number;
            signIns: number;
            inputTokens: number;
            outputTokens: number;
        };
        UsageDay: components["schemas"]["UsageFigures"] & {
            /** @example 2026-03-09 */
            day: string;
        };
        WorkspaceUsage: {
            /** @description That of the days: the workspace's, or UTC. Tokens are by UTC day. */
            timezone: string;
            days: components["schemas"]["UsageDay"][];
            totals: components["schemas"]["UsageFigures"];
            /** @description What the workspace has now. */
            holdings: {
                members: number;
                /** @description Without the built-in ones. */
                agents: number;
                documents: number;
                documentBytes: number;
            };
        };
        AlertSubscriptionForm: {
            name?: string;
            /** @description True at first, and kept if left out. */
            enabled?: boolean;
            /** @description E-mail addresses, or phone numbers with their country code. Blank ones are dropped. */
            recipients: string[];
            language?: components["schemas"]["Language"];
        };
        NewEventAlerts: {
            /** @description For the whole event. True at first, and kept if left out. */
            enabled?: boolean;
            subscriptions: components["schemas"]["AlertSubscriptionForm"][];
        };
        EventAlertsChange: {
            /** @example true */
            enabled: boolean;
        };
        EventAlerts: {
            eventKey: string;
            enabled: boolean;
            subscriptions: components["schemas"]["AlertSubscription"][];
        };
        AlertSubscription: {
            /** Format: uuid */
            id: string;
            name: string;
            enabled: boolean;
            recipients: string[];
            language: components["schemas"]["Language"];
            lastFailure?: components["schemas"]["AlertFailure"];
        };
        /** @description The last alert that was held back or refused, within a week and since the subscription was saved. */
        AlertFailure: {
            code: string;
            message: string;
            /** Format: date-time */
            at: string;
        };
        ApiTokenRequest: {
            description: components["schemas"]["Name"];
            /** @description Among `grantableRoles`. Without any, the member's roles, as they change. */
            roleIds?: string[];
            /** @description Without it, no expiry. */
            expiresInMinutes?: number;
        };
        ApiToken: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            clientId: string;
            /** @enum {string} */
            type: "accessToken" | "clientCredentials";
            description: string;
            roleIds: string[];
            /** Format: uuid */
            tenantId: string;
            /** Format: uuid */
            createdByUserId: string;
            /** @description From its creation. */
            expiresInMinutes: number | null;
            /** Format: date-time */
            expiresAt: string | null;
            /** Format: date-time */
            lastUsedAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        NewApiToken: components["schemas"]["ApiToken"] & {
            /** @description Shown this once. */
            secret: string;
        };
        ClientCredentials: {
            clientId: components["schemas"]["Token"];
            secret: components["schemas"]["Token"];
        };
        /** @description Ids, separated by commas. */
        IdList: string;
        /** @description The sites whose pages may call the API, such as `https://app.example.org`. */
        ApplicationOrigins: string[];
        ReturnAddresses: string[];
        /**
         * @description The application's own paths, where they differ from the default ones.
         * @example {
         *       "login": "/sign-in"
         *     }
         */
        ApplicationRoutes: {
            [key: string]: string;
        };
        /**
         * @description With `MANAGED_ACCESS`, members who are not assigned get `application_not_assigned`.
         * @enum {string}
         */
        AccessType: "FREE_ACCESS" | "MANAGED_ACCESS";
        Application: {
            /**
             * Format: uuid
             * @description Its client id, and what it sends as `Parloir-Application-Id`.
             */
            id: string;
            name: string;
            description: string;
            appURL: string;
            accessType: components["schemas"]["AccessType"];
            origins: components["schemas"]["ApplicationOrigins"];
            /** @description Where hosted login may send a code. */
            redirectUris: components["schemas"]["ReturnAddresses"];
            /** @description Where hosted logout may return. */
            logoutUris: components["schemas"]["ReturnAddresses"];
            routes: components["schemas"]["ApplicationRoutes"];
            hasClientSecret: boolean;
            /** @description It stands for Parloir's own assistant. */
            isDefault: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        ApplicationChange: {
            name?: components["schemas"]["Name"];
            description?: string;
            /** @description An http or https address, or blank. */
            appURL?: string;
            accessType?: components["schemas"]["AccessType"];
            origins?: components["schemas"]["ApplicationOrigins"];
            /** @description Where hosted login may send a code. */
            redirectUris?: components["schemas"]["ReturnAddresses"];
            /** @description Where hosted logout may return. */
            logoutUris?: components["schemas"]["ReturnAddresses"];
            routes?: components["schemas"]["ApplicationRoutes"];
        };
        /** @enum {string} */
        AuditSeverity: "Info" | "Attention" | "Critical";
        /** @enum {string} */
        AuditColumnName: "createdAt" | "user" | "email" | "impersonator" | "action" | "description" | "severity" | "ip" | "userAgent" | "json";
        AuditColumn: {
            name: components["schemas"]["AuditColumnName"];
            displayName: string;
            /** @enum {string} */
            type: "Timestamp" | "Email" | "AlphaNumeric" | "IpAddress" | "Severity" | "Json";
            sortable: boolean;
            filterable: boolean;
        };
        /** @description A text that does not apply is blank, such as `user` for what the server did by itself. */
        Audit: {
            id: string;
            /** Format: date-time */
            createdAt: string;
            /** @description The name of who acted, as it was then. */
            user: string;
            email: string;
            /** @description The address of whoever was impersonating them. */
            impersonator: string;
            action: string;
            /** @description In the reader's language. */
            description: string;
            severity: components["schemas"]["AuditSeverity"];
            ip: string;
            userAgent: string;
            json: {
                [key: string]: unknown;
            };
        };
        BillingConfiguration: {
            /** @enum {string|null} */
            paymentProvider: "stripe" | null;
            trialDays: number;
        };
        PaymentProvider: {
            /** @enum {string} */
            providerType: "stripe";
            testMode: boolean;
        };
        TenantBillingConfiguration: {
            /** Format: uuid */
            tenantId: string;
            /** @enum {string|null} */
            paymentProvider: "stripe" | null;
            externallyManaged: boolean;
            customerId: string | null;
        };
        Money: {
            /** @description In the currency's minor unit. */
            amount: number;
            /** @description In lower case, like `usd`. */
            currency: string;
        };
        Plan: {
            id: string;
            slug: string;
            name: string;
            description: string;
            /** @description For one seat. */
            price: components["schemas"]["Money"];
            /** @enum {string} */
            interval: "month";
            /** @description The keys of the features that it gives. */
            features: string[];
        };
        BillingSummary: {
            currentPlanId: string | null;
            externallyManaged: boolean;
            /** @description The card that the running subscription charges. */
            paymentMethodId: string | null;
            /** @description Null is no limit. */
            seats: number | null;
            seatsUsed: number;
        };
        /** @enum {string} */
        LicenceStatus: "active" | "canceled" | "incomplete" | "expired" | "trialing" | "trialEnded";
        BillingSubscription: {
            /**
             * Format: uuid
             * @description It stays the same for the life of the workspace.
             */
            id: string;
            /** @description The provider's. Null until the first checkout. */
            externalId: string | null;
            status: components["schemas"]["LicenceStatus"];
            externallyManaged: boolean;
            plan: components["schemas"]["Plan"] | null;
            seats: number | null;
            /** Format: date-time */
            startDate: string | null;
            /** Format: date-time */
            currentPeriodStart: string | null;
            /** Format: date-time */
            currentPeriodEnd: string | null;
            /** Format: date-time */
            trialEnd: string | null;
            cancellation: {
                /** @enum {string} */
                policy: "atPeriodEnd";
                /** Format: date-time */
                date: string;
            } | null;
            /** @description What a renewal that failed has left to pay. */
            overdue: components["schemas"]["Money"] | null;
        };
        SubscriptionChange: {
            planId?: string;
            seats?: number;
            paymentMethodId?: string;
        };
        NewSubscription: {
            /** @example price_team */
            planId: string;
            /** @description By default, as many as are used. */
            seats?: number;
            paymentMethodId: string;
        };
        CardSubscription: {
            subscription: components["schemas"]["BillingSubscription"];
            /** @description For the browser to confirm. Null when nothing is due. */
            paymentIntentSecret: string | null;
        };
        Invoice: {
            id: string;
            externalId: string;
            /** Format: uuid */
            subscriptionId: string;
            number: string;
            receiptNumber: string | null;
            /** Format: date-time */
            date: string;
            /** Format: date-time */
            paymentDate: string | null;
            /** @description In the currency's minor unit. */
            totalAmount: number;
            currency: string;
            paid: boolean;
        };
        BillingDetails: {
            name?: string;
            email?: components["schemas"]["Email"];
            addressLine1?: string;
            addressLine2?: string;
            postalCode?: string;
            city?: string;
            state?: string;
            /** @description ISO 3166-1 alpha-2. */
            country?: string;
        };
        PaymentMethod: {
            id: string;
            /** @enum {string} */
            type: "card" | "unknown";
            /** @description The running subscription charges it. */
            isDefault: boolean;
            brand?: string;
            last4?: string;
            expMonth?: number;
            expYear?: number;
            billingDetails: components["schemas"]["BillingDetails"];
        };
        CardConfiguration: {
            publishableKey: string;
        };
        CardCustomer: {
            customerId: string;
        };
        CardSetup: {
            setupIntentSecret: string;
        };
        PublicConfiguration: {
            /** @description The one to offer first. */
            authStrategy: components["schemas"]["AuthStrategy"];
            authStrategies: components["schemas"]["AuthStrategies"];
            /** @description Present when sign-in needs a reCAPTCHA v3 token. */
            captchaSiteKey?: string;
            flags: components["schemas"]["FeatureFlags"];
            /** @description What a link may start with for `/account/redirect` to open it. */
            appUrls: string[];
            /** @description Seconds. */
            defaultTokenExpiration: number;
            allowSignups: boolean;
            allowNotVerifiedUsersLogin: boolean;
        };
        /** @description On unless the operator turns them off. An operation whose `x-flag` is off answers `feature_off`. */
        FeatureFlags: {
            [key: string]: boolean;
        };
        VendorInfo: {
            /** @description Also true until the first account exists. */
            allowSignups: boolean;
            allowNotVerifiedUsersLogin: boolean;
            needsFirstAccount: boolean;
            /** @description The first account needs the token that the server logs. */
            setupTokenRequired: boolean;
            /**
             * @description With `outbox` no mail leaves the server.
             * @enum {string}
             */
            mailDelivery: "smtp" | "outbox";
            /** @enum {string} */
            smsDelivery: "twilio" | "outbox";
        };
        /**
         * @description Chooses the steps that the portal shows. Every dialect is understood, whatever this is.
         * @enum {string}
         */
        DirectorySource: "okta" | "azure" | "other";
        Directory: {
            /** Format: uuid */
            id: string;
            name: string;
            source: components["schemas"]["DirectorySource"];
            /** @description While false, its token is refused. */
            enabled: boolean;
            scimUrl: string;
            usersCount: number;
            groupsCount: number;
            /**
             * Format: date-time
             * @description To the minute.
             */
            lastUsedAt: string | null;
            /** @description The last change that was refused, if that was within a week. */
            lastRefusal?: {
                code: string;
                message: string;
                /** Format: date-time */
                at: string;
            };
            /** Format: date-time */
            createdAt: string;
        };
        DirectoryWithToken: components["schemas"]["Directory"] & {
            token: string;
        };
        /** @description It fails, negated or not, when the attribute is missing or of another type. */
        FeatureCondition: {
            /** @example user.email */
            attribute: string;
            negate?: boolean;
            /** @enum {string} */
            op: "in_list" | "starts_with" | "ends_with" | "contains" | "matches" | "equal" | "greater_than" | "greater_than_equal" | "lower_than" | "lower_than_equal" | "between_numeric" | "is" | "on" | "on_or_after" | "on_or_before" | "between_date";
            /**
             * @description The fields that its operator takes.
             * @example {
             *       "list": [
             *         "lea@example.org"
             *       ]
             *     }
             */
            value: {
                list?: string[];
                /** @description An RE2 pattern. */
                string?: string;
                number?: number;
                boolean?: boolean;
                /** @description ISO 8601: a day of UTC, or a time with its zone. */
                date?: string;
                start?: number | string;
                end?: number | string;
            };
        };
        FeatureRule: {
            conditions: components["schemas"]["FeatureCondition"][];
            /**
             * @description Whether the feature is on when all the conditions hold.
             * @example true
             */
            treatment: boolean;
        };
        FeatureDefinition: {
            name: components["schemas"]["Name"];
            /** @description Keys or wildcards. Each then works only with one of the features that name it. */
            linkedPermissions?: string[];
            /** @description The first that holds decides, unless the workspace has been given the feature. */
            rules?: components["schemas"]["FeatureRule"][];
            /** @description When no rule holds. False by default. */
            defaultTreatment?: boolean;
        };
        NewFeature: components["schemas"]["FeatureDefinition"] & {
            /** @example reports */
            key: string;
        };
        FeatureGrantRequest: {
            /**
             * Format: date-time
             * @description Without it, for good.
             */
            expiresAt?: string | null;
        };
        Feature: {
            key: string;
            name: string;
            linkedPermissions: string[];
            rules: components["schemas"]["FeatureRule"][];
            defaultTreatment: boolean;
            /** @description The workspaces that were given it. */
            tenants: {
                /** Format: uuid */
                tenantId: string;
                name: string;
                /** Format: date-time */
                expiresAt: string | null;
            }[];
        };
        FeatureEntitlement: {
            /** @description Milliseconds since 1970. -1 never expires. Null if the workspace was not given the feature. */
            expireTime: number | null;
            linkedPermissions: string[];
            rules: components["schemas"]["FeatureRule"][];
            defaultTreatment: boolean;
        };
        UserEntitlements: {
            /** @description By key. */
            features: {
                [key: string]: components["schemas"]["FeatureEntitlement"];
            };
            /** @description Those of the caller's roles, wildcards included. */
            permissions: string[];
            /** @description The keys that the caller holds, but that the server refuses for want of a feature. */
            withheldPermissions: string[];
        };
        /** @example user.invited */
        EventKey: string;
        EventCategory: {
            id: string;
            name: string;
            events: components["schemas"]["CatalogueEvent"][];
        };
        CatalogueEvent: {
            key: string;
            displayName: string;
            severity: components["schemas"]["AuditSeverity"];
            /** @description What a webhook's `data` holds, besides `subjectId`. */
            fields: string[];
        };
        EventChannelConfiguration: {
            /** @enum {string} */
            channel: "webhook" | "email" | "sms" | "slack";
            /** @description False until the operator has set up SMTP, Twilio or a Slack app, or if they allow no alerts a day. */
            isAvailable: boolean;
            eventKeys: string[];
            /** @description How many alerts a workspace may send in a UTC day. */
            dailyLimit?: number;
        };
        OperatorFlag: {
            key: string;
            /** @description In the caller's language. */
            description: string;
            isOn: boolean;
            /** @description `PARLOIR_FLAGS_OFF` keeps it off. */
            isLocked: boolean;
        };
        GroupIds: {
            groupsIds: string[];
        };
        GroupUserIds: {
            userIds: string[];
        };
        GroupConfiguration: {
            /**
             * @description While false, groups keep their roles but give none.
             * @example true
             */
            rolesEnabled: boolean;
        };
        GroupChange: {
            name?: components["schemas"]["Name"];
            description?: string;
            /** @description Like `#2563eb`, or blank. */
            color?: string;
            /** @description A JSON object. */
            metadata?: string;
            /** @description Replaces its roles. */
            roleIds?: string[];
        };
        NewGroup: components["schemas"]["GroupChange"] & {
            name: components["schemas"]["Name"];
        };
        GroupSummary: {
            /** Format: uuid */
            id: string;
            name: string;
            description: string;
            color: string;
            metadata: string;
            /**
             * @description A directory's group takes its name and members from there.
             * @enum {string}
             */
            managedBy: "parloir" | "scim2";
            roles: components["schemas"]["Role"][];
            usersCount: number;
            /** Format: date-time */
            createdAt: string;
        };
        Group: components["schemas"]["GroupSummary"] & {
            /** @description By name. */
            users: {
                /** Format: uuid */
                id: string;
                name: string;
                email: string;
            }[];
        };
        HelpAnswer: {
            /** Format: uuid */
            conversationId: string;
            status: components["schemas"]["AnswerStatus"];
            /** @description Its text, in Markdown. */
            message: string;
            data?: components["schemas"]["Message"];
        };
        OpenIdConfiguration: {
            issuer: string;
            authorization_endpoint: string;
            token_endpoint: string;
            userinfo_endpoint: string;
            end_session_endpoint: string;
            jwks_uri: string;
        };
        JsonWebKeySet: {
            keys: {
                [key: string]: unknown;
            }[];
        };
        OAuthTokens: {
            /** @description For the API. */
            access_token: string;
            /** @description For the application. The API refuses it. */
            id_token?: string;
            refresh_token?: string;
            /** @enum {string} */
            token_type: "Bearer";
            expires_in: number;
            scope?: string;
            /** Format: uuid */
            tenantId: string;
        };
        UserInfo: {
            /** Format: uuid */
            sub: string;
            /** Format: uuid */
            tenantId: string;
            email: string;
            email_verified: boolean;
            name: string;
            locale?: string;
        };
        AuthorizationCheck: {
            applicationName: string;
            refusal?: components["schemas"]["Problem"];
            /**
             * Format: uuid
             * @description The workspace whose rule refuses.
             */
            tenantId?: string;
        };
        HostedClient: {
            name: string;
            appURL: string;
        };
        SigningKeySummary: {
            kid: string;
            /** Format: date-time */
            createdAt: string;
            /**
             * Format: date-time
             * @description When a key that no longer signs stops verifying.
             */
            retiresAt?: string;
        };
        ImpersonationRequest: {
            /** Format: uuid */
            userId: string;
            /**
             * Format: uuid
             * @description The member's account. The workspace by default.
             */
            tenantId?: string;
            /** @description For the audit log and the mail. */
            reason?: string;
            /** @description 15 by default. */
            minutes?: number;
        };
        ImpersonationStart: {
            /**
             * Format: uuid
             * @description Of no use without the session that asked for it.
             */
            id: string;
            /** Format: date-time */
            expiresAt: string;
        };
        /** @description Present while someone else acts as the user. */
        Impersonation: {
            impersonator: {
                /** Format: uuid */
                id: string;
                name: string;
                email: string;
            };
            /** Format: date-time */
            expiresAt: string;
        };
        InvitationRequest: {
            email: components["schemas"]["Email"];
            name?: components["schemas"]["Name"];
            /** @description Kept unverified, for a new account only. */
            phoneNumber?: components["schemas"]["PhoneNumber"];
            /** @description The default roles if none. */
            roleIds?: string[];
            /** @description Makes a temporary member. */
            expirationInSeconds?: number;
            /** @description Needs `fe.secure.write.applications`. */
            appIds?: string[];
            skipInviteEmail?: boolean;
            /** @enum {string} */
            provider?: "local";
        };
        InvitationDetails: {
            /** Format: uuid */
            tenantId: string;
            tenantName: string;
            email: string;
            /** @description As the inviter gave it, or blank. */
            name: string;
            /** @description The address has an account, whose owner must be signed in to accept. */
            needsSignIn: boolean;
            shouldSetPassword: boolean;
            /** @description The token is a `codeLink`'s. */
            needsCode: boolean;
            /** @description The invitee accepts by signing in through the workspace's provider. */
            requiresSso?: boolean;
        };
        InvitationAcceptance: {
            userId: components["schemas"]["Token"];
            token: components["schemas"]["Token"];
            /** @description Needed when `shouldSetPassword`. */
            password?: components["schemas"]["Password"];
            /** @description For a new account. */
            name?: components["schemas"]["Name"];
        };
        InvitationAcceptanceByCode: components["schemas"]["InvitationAcceptance"] & {
            code: components["schemas"]["Code"];
        };
        InviteLink: {
            token: string;
            link: string;
            /** Format: date-time */
            expiresAt: string;
            /** @description What is left, rounded up. */
            expiresInMinutes: number;
            /** @description The default ones when it was made. */
            roles: components["schemas"]["Role"][];
            shouldSendEmail: boolean;
        };
        LicenceChange: {
            /** @enum {string} */
            status: "active" | "trialing" | "expired";
            /** @description No limit by default. */
            seats?: number | null;
            /**
             * Format: date-time
             * @description Never by default.
             */
            expiresAt?: string | null;
        };
        Licence: {
            status: components["schemas"]["LicenceStatus"];
            externallyManaged: boolean;
            seats: number | null;
            seatsUsed: number;
            /** Format: date-time */
            expiresAt: string | null;
        };
        /** @enum {string} */
        MfaStrategy: "AuthenticatorApp" | "SMS" | "EmailCode" | "WebAuthn";
        MfaStrategySetting: {
            strategy: components["schemas"]["MfaStrategy"];
            /** @example true */
            isActive: boolean;
        };
        MfaDevice: {
            /** Format: uuid */
            id: string;
            /** @description Blank for an authenticator app. A phone's number or a mailbox's address is masked until sign-in is complete. */
            name: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            lastUsedAt: string | null;
        };
        MfaDevices: {
            authenticators: components["schemas"]["MfaDevice"][];
            phones: components["schemas"]["MfaDevice"][];
            webauthn: components["schemas"]["MfaDevice"][];
            /** @description The member's mailbox, where e-mail codes are on. It is never added or removed. */
            emails: components["schemas"]["MfaDevice"][];
        };
        MfaOverview: components["schemas"]["MfaDevices"] & {
            mfaStrategies: components["schemas"]["MfaStrategySetting"][];
            /** @description The last device cannot be removed. */
            isForced: boolean;
        };
        AuthenticatorEnrolment: components["schemas"]["CodeChallenge"] & {
            /** @description Base32, for typing by hand. */
            secret: string;
            otpauthUrl: string;
            /** @description `otpauthUrl` as an image, in a data URL. */
            qrCode: string;
        };
        AuthenticatorAnswer: {
            code: components["schemas"]["Code"];
        };
        DeviceAdded: {
            /** Format: uuid */
            id: string;
            /** @description With the first device, shown this once. */
            recoveryCode?: string;
        };
        MfaRemoval: {
            /**
             * Format: uuid
             * @description Without it, every device.
             */
            deviceId?: string;
        };
        RecoveryCode: {
            recoveryCode: string;
        };
        /** @enum {string} */
        NotificationStatus: "read" | "unread";
        /** @enum {string} */
        NotificationCode: "shared" | "sync_failed" | "connection_refused" | "checks_failed" | "approval_waiting";
        InAppNotification: {
            /** Format: uuid */
            id: string;
            code: components["schemas"]["NotificationCode"];
            /** @description Plain text, in the reader's language. */
            title: string;
            description: string;
            /** @description The page of Parloir that it leads to. */
            path: string;
            status: components["schemas"]["NotificationStatus"];
            pinned: boolean;
            /** @description What it asked for was decided, or mended. */
            settled: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        NewTenant: {
            name: components["schemas"]["Name"];
            type?: components["schemas"]["TenantType"];
            /** @description By default, true for the types `reseller` and `headquarter`. */
            isReseller?: boolean;
        };
        TenantChange: {
            name?: components["schemas"]["Name"];
            type?: components["schemas"]["TenantType"];
            isReseller?: boolean;
        };
        FirstAdmin: {
            email: components["schemas"]["Email"];
        };
        InstanceSettingsChange: {
            /** @description `PARLOIR_ALLOW_SIGNUPS` until it is set here. */
            allowSignups?: boolean;
            /** @description Lets an account sign in before it is activated. */
            allowNotVerifiedUsersLogin?: boolean;
            /** @description Keeps the assistant to the operator, and to the workspaces whose licence is set by hand. */
            closedBeta?: boolean;
            subAccountManagement?: components["schemas"]["SubAccountManagement"];
        };
        InstanceSettings: {
            allowSignups: boolean;
            allowNotVerifiedUsersLogin: boolean;
            closedBeta: boolean;
            subAccountManagement: components["schemas"]["SubAccountManagement"];
        };
        Passkey: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            deviceType: "platform" | "cross-platform";
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            lastUsedAt: string | null;
        };
        PasskeyList: {
            devices: components["schemas"]["Passkey"][];
        };
        PasswordReset: {
            userId: components["schemas"]["Token"];
            token: components["schemas"]["Token"];
            password: components["schemas"]["Password"];
        };
        PasswordChange: {
            /** @description The current one. */
            password?: components["schemas"]["Password"];
            newPassword: components["schemas"]["Password"];
        };
        UnlockRequest: {
            token: components["schemas"]["Token"];
        };
        PasswordConfig: {
            /** @example 12 */
            minLength: number;
            /** @example 128 */
            maxLength: number;
            /**
             * @description How many of: a lower-case letter, a capital, a digit, another character.
             * @example 0
             */
            minOptionalTestsToPass: number;
            /**
             * @description A password of `minPhraseLength` characters is spared those tests.
             * @example true
             */
            allowPassphrases: boolean;
            /** @example 20 */
            minPhraseLength: number;
        };
        /** @description Null keeps for ever. */
        RetentionPeriods: {
            /**
             * @description Since its last message.
             * @example 365
             */
            conversationDays: number | null;
            /** @example 365 */
            auditLogDays: number | null;
        };
        Retention: components["schemas"]["RetentionPeriods"] & {
            /**
             * Format: date-time
             * @description Null while everything is kept for ever.
             */
            appliesFrom: string | null;
        };
        Phone: {
            /** Format: uuid */
            id: string;
            phoneNumber: string;
            verified: boolean;
            /** @description Sign-in codes go to this one. */
            isForSignIn: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        PhoneRemoval: {
            isRemoved: boolean;
            /** @description Unless `isRemoved`. */
            otcToken?: string;
        };
        PhoneResetGrant: {
            changePhoneToken: string;
        };
        PhoneChange: {
            changePhoneToken: components["schemas"]["Token"];
            phoneNumber: components["schemas"]["PhoneNumber"];
        };
        PhoneChangeChallenge: {
            /** @description Goes with the code, as `token`. */
            changePhoneId: string;
            /** Format: uuid */
            userId: string;
            /** @description Seconds. */
            expiresIn: number;
        };
        /** @enum {string} */
        AuthStrategy: "EmailAndPassword" | "MagicLink" | "Code" | "SmsCode";
        MainAuthStrategy: {
            strategy: components["schemas"]["AuthStrategy"];
            /** @example true */
            isActive: boolean;
        };
        SecondaryAuthStrategy: {
            /** @enum {string} */
            strategy: "Passkeys" | "SocialLogin";
            /** @example true */
            isActive: boolean;
        };
        AuthStrategies: {
            /** @description The first active one is offered first. One that is left out is off. */
            mainAuthStrategies: components["schemas"]["MainAuthStrategy"][];
            secondaryAuthStrategies: components["schemas"]["SecondaryAuthStrategy"][];
        };
        /** @description A field that is left out keeps its value. */
        MfaPolicy: {
            /** @enum {string} */
            enforceMFAType: "DontForce" | "Force" | "ForceExceptSAML";
            allowRememberMyDevice?: boolean;
            /**
             * @description Seconds.
             * @example 1209600
             */
            mfaDeviceExpiration?: number;
        };
        MfaStrategies: {
            /** @description One that is left out is off. */
            strategies: components["schemas"]["MfaStrategySetting"][];
        };
        /** @description A field that is left out keeps its value. */
        LockoutPolicy: {
            /** @example false */
            enabled: boolean;
            /** @example 5 */
            maxAttempts?: number;
            /** @example 15 */
            lockMinutes?: number;
        };
        /** @description A field that is left out keeps its value. */
        PasswordHistoryPolicy: {
            /** @example false */
            enabled: boolean;
            /**
             * @description The current password counts as one.
             * @example 5
             */
            historySize?: number;
        };
        SessionTimeLimit: {
            /** @example false */
            isActive: boolean;
            /**
             * @description Seconds.
             * @example 1800
             */
            timeout: number;
        };
        SessionCountLimit: {
            /** @example false */
            isActive: boolean;
            /**
             * @description One more ends the oldest.
             * @example 3
             */
            maxSessions: number;
        };
        /** @description A field that is left out keeps its value. */
        SessionPolicy: {
            /** @description Since the last call. A refresh is not one. */
            sessionIdleTimeoutConfiguration?: components["schemas"]["SessionTimeLimit"];
            /** @description Since the sign-in. */
            sessionTimeoutConfiguration?: components["schemas"]["SessionTimeLimit"];
            sessionConcurrentConfiguration?: components["schemas"]["SessionCountLimit"];
        };
        CaptchaPolicy: {
            enabled: boolean;
            siteKey: string;
            hasSecretKey: boolean;
            minScore: number;
        };
        /** @description A field that is left out keeps its value. */
        CaptchaPolicyChange: {
            /** @example false */
            enabled: boolean;
            siteKey?: string;
            /** @description Never read back. */
            secretKey?: string;
            minScore?: number;
        };
        AdminBoxMetadata: {
            /**
             * @description By page. One that is not named is `byPermissions`.
             * @example {
             *       "usage": {
             *         "visibility": "hidden"
             *       }
             *     }
             */
            navigation: {
                [key: string]: {
                    /** @enum {string} */
                    visibility: "always" | "hidden" | "byPermissions";
                };
            };
        };
        Role: {
            /** Format: uuid */
            id: string;
            key: string;
            name: string;
            /** @description ReadOnly 0, User 1, AgentBuilder 2, Admin 3. */
            role_value: number;
            permissions: string[];
        };
        PictureUpload: {
            /**
             * @description A base64 data URL of a PNG, JPEG, WebP or GIF image of at most 500 kB.
             * @example data:image/gif;base64,R0lGODlhAQABAAAAACw=
             */
            image: string;
        };
        Authorization: {
            roles: components["schemas"]["Role"][];
            permissions: string[];
            /** @description Those that allow nothing more, for an invitation or a token. */
            grantableRoles: components["schemas"]["Role"][];
        };
        User: {
            /** Format: uuid */
            id: string;
            email: string;
            name: string;
            profilePictureUrl: string | null;
            /** @description The same as `profilePictureUrl`. */
            profileImageUrl?: string | null;
            /** @description The user has proved that the mailbox is theirs. */
            emailVerified: boolean;
            /** @description The account is active. */
            verified: boolean;
            activatedForTenant: boolean;
            /** Format: uuid */
            tenantId: string;
            roles: components["schemas"]["Role"][];
            roleIds: string[];
            permissions: string[];
            isOperator: boolean;
            hasPassword: boolean;
            mfaEnrolled: boolean;
            /** @description The number that sign-in codes go to. */
            phone: string | null;
            formats?: components["schemas"]["WorkspaceFormats"];
            /** @description Null until the user has a language of their own. */
            lang: components["schemas"]["Language"] | null;
            /** @description A JSON object, as text. */
            metadata: string;
            /** @description What `metadata` holds besides `phoneNumber`, `jobTitle` and `address`, parsed. Change it there. */
            customData: {
                [key: string]: unknown;
            };
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            lastLogin: string | null;
            /** @description The workspace is a reseller. */
            managesSubAccounts?: boolean;
            /** @description The session comes from the workspace's identity provider. See `x-account`. */
            sso?: {
                /** Format: uuid */
                configurationId: string;
                /** @description The user is in another workspace too, or is the operator. */
                isSharedAccount: boolean;
            };
            impersonation?: components["schemas"]["Impersonation"];
        };
        /** @enum {string} */
        ReportId: "usage" | "quality" | "security";
        /**
         * @description `pdf` by default.
         * @enum {string}
         */
        ReportFormat: "pdf" | "html" | "jpg";
        /** @enum {string} */
        ReportFrequency: "daily" | "weekly" | "monthly";
        /** @description Addresses of members who may read the report. The caller's by default. */
        ReportRecipients: string[];
        ReportFilters: {
            /** @description 30 by default. */
            days?: number;
            /**
             * Format: date
             * @description The last day. Today by default.
             */
            until?: string;
        };
        Report: {
            id: components["schemas"]["ReportId"];
            name: string;
            description: string;
            /** @description That of its schedule. */
            timezone: string;
            schedule: components["schemas"]["ReportSchedule"] | null;
        };
        ReportSchedule: {
            frequency: components["schemas"]["ReportFrequency"];
            hour: number;
            weekday: number;
            format: components["schemas"]["ReportFormat"];
            recipients: string[];
            /** @description Their name. Blank once they have left. */
            author: string;
            /**
             * Format: date-time
             * @description Null once it has stopped.
             */
            nextRunAt: string | null;
        };
        /** @description Every text is plain, and in the reader's language. */
        ReportDocument: {
            language: components["schemas"]["Language"];
            title: string;
            workspace: string;
            period: string;
            footer: string;
            sections: components["schemas"]["ReportSection"][];
        };
        ReportSection: {
            title: string;
            note?: string;
            figures?: components["schemas"]["ReportFigure"][];
            charts?: components["schemas"]["ReportChart"][];
            table?: components["schemas"]["ReportTable"];
        };
        ReportFigure: {
            label: string;
            value: string;
        };
        /** @description Stacked bars. */
        ReportChart: {
            title: string;
            labelHeader: string;
            labels: string[];
            series: {
                name: string;
                /** @enum {string} */
                tone: "neutral" | "info" | "success" | "warning" | "danger";
                /** @description One for each label. */
                values: number[];
            }[];
        };
        ReportTable: {
            columns: {
                header: string;
                isNumeric: boolean;
            }[];
            rows: string[][];
            /** @description Shown when there is no row. */
            empty: string;
        };
        /** @enum {string} */
        RestrictionList: "allow" | "block";
        /**
         * @description IPv4 or IPv6, alone or as a CIDR range.
         * @example 203.0.113.0/24
         */
        IpRange: string;
        IpRestriction: {
            /** Format: uuid */
            id: string;
            ip: components["schemas"]["IpRange"];
            strategy: components["schemas"]["RestrictionList"];
            description: string;
            isActive: boolean;
            /** Format: date-time */
            createdAt: string;
        };
        IpRestrictionPage: {
            items: components["schemas"]["IpRestriction"][];
            _metadata: {
                totalItems: number;
                totalPages: number;
            };
        };
        IpRestrictionChange: {
            description?: string;
            isActive?: boolean;
        };
        NewIpRestriction: {
            ip: components["schemas"]["IpRange"];
            /** @description The policy's by default. */
            strategy?: components["schemas"]["RestrictionList"];
            description?: string;
            /** @description True by default. */
            isActive?: boolean;
        };
        NewIpRestrictions: {
            /** @description The policy's by default. */
            strategy?: components["schemas"]["RestrictionList"];
            ips: {
                ip: components["schemas"]["IpRange"];
                description?: string;
            }[];
        };
        AddedIpRestrictions: {
            added: number;
        };
        IpTest: {
            /** @description The caller's by default. */
            ip?: string;
            /** @description The policy's by default. */
            strategy?: components["schemas"]["RestrictionList"];
        };
        IpTestResult: {
            ip: string;
            isAllowed: boolean;
        };
        /** @description A field that is left out keeps its value. */
        IpRestrictionConfigChange: {
            isActive?: boolean;
            strategy?: components["schemas"]["RestrictionList"];
        };
        IpRestrictionConfig: {
            isActive: boolean;
            strategy: components["schemas"]["RestrictionList"];
        };
        DomainRestriction: {
            /** Format: uuid */
            id: string;
            domain: string;
            type: components["schemas"]["RestrictionList"];
        };
        NewDomainRestriction: {
            /** @example example.org */
            domain: string;
            /** @description The policy's by default. */
            type?: components["schemas"]["RestrictionList"];
        };
        /** @description A field that is left out keeps its value. */
        DomainRestrictionConfigChange: {
            active?: boolean;
            listType?: components["schemas"]["RestrictionList"];
            blockPublicDomains?: boolean;
        };
        DomainRestrictionConfig: {
            /** @description Whether the list is in force. */
            active: boolean;
            listType: components["schemas"]["RestrictionList"];
            /** @description Applies even if the list does not. */
            blockPublicDomains: boolean;
        };
        /** @description Names are in the caller's language when the file has it. What it does not say is left out. */
        IpMetadata: {
            ip: string;
            countryCode?: string;
            country?: string;
            region?: string;
            city?: string;
            latitude?: number;
            longitude?: number;
            timezone?: string;
        };
        RoleIds: {
            roleIds: string[];
        };
        /** @description Keys of permissions. In one, `*` stands for any run of characters. */
        PermissionKeys: string[];
        RolePermissions: {
            permissionIds: components["schemas"]["PermissionKeys"];
        };
        RoleChange: {
            name?: components["schemas"]["Name"];
            description?: string;
            /** @description What it may do with agents, as the built-in role of that value. 1 in a new role. */
            role_value?: number;
            /** @description Given to those who are invited with no role. */
            isDefault?: boolean;
            permissions?: components["schemas"]["PermissionKeys"];
        };
        NewRole: components["schemas"]["RoleChange"] & {
            name: components["schemas"]["Name"];
            /** @description Letters, digits, `_`, `.` and `-`. Made from the name by default. It never changes. */
            key?: string;
        };
        RoleDetails: components["schemas"]["Role"] & {
            description: string;
            isDefault: boolean;
            /**
             * Format: uuid
             * @description Null for a built-in role.
             */
            tenantId: string | null;
            /** @description Those who hold it, directly or through a group. */
            usersCount: number;
        };
        Permission: {
            /** @description The same as its key. */
            id: string;
            key: string;
            name: string;
            description: string;
            categoryId: string;
            /** @description Parloir itself checks it. */
            fePermission: boolean;
            /**
             * @description `ASSIGNABLE` for all of today's.
             * @enum {string}
             */
            assignmentType: "NEVER" | "ALWAYS" | "ASSIGNABLE";
            /** @description The roles that have it. */
            roleIds: string[];
        };
        PermissionCategory: {
            id: string;
            name: string;
        };
        ScimResource: {
            schemas: string[];
            id?: string;
        } & {
            [key: string]: unknown;
        };
        ScimList: {
            schemas: string[];
            totalResults: number;
            startIndex: number;
            itemsPerPage: number;
            Resources: components["schemas"]["ScimResource"][];
        };
        ScimSearch: {
            filter?: string;
            startIndex?: number;
            count?: number;
            attributes?: string[];
            excludedAttributes?: string[];
        };
        ScimError: {
            schemas: string[];
            status: string;
            scimType?: string;
            detail: string;
        };
        /** @enum {string} */
        SecuritySeverity: "SEVERE" | "WARNING" | "INFO";
        /** @enum {string} */
        SecurityCategory: "MFA" | "SESSIONS" | "PASSWORD" | "INACTIVITY" | "IP" | "DOMAIN" | "SSO";
        /** @enum {string} */
        RecommendationType: "FORCE_MFA" | "BREACHED_PASSWORDS_EXIST" | "ENABLE_USER_LOCKOUT" | "STRENGTHEN_USER_LOCKOUT" | "ENABLE_PASSWORD_HISTORY" | "STRENGTHEN_PASSWORD_HISTORY" | "ENABLE_FORCE_RELOGIN" | "SET_FORCE_RELOGIN" | "ENABLE_SESSION_CONCURRENCY" | "SET_SESSION_CONCURRENCY" | "ENABLE_IDLE_SESSION" | "SET_IDLE_SESSION" | "ENABLE_IP_RESTRICTIONS" | "CHANGE_IP_TO_ALLOWLIST" | "ENABLE_DOMAIN_RESTRICTIONS" | "CHANGE_DOMAIN_TO_ALLOWLIST" | "CONFIGURE_SSO";
        /** @enum {string} */
        SecurityInsightType: "MFA_FORCED" | "PARTIALLY_FORCED_MFA" | "PARTIAL_MFA_USAGE" | "FULL_MFA_USAGE" | "BREACHED_PASSWORD_USERS_EXIST" | "IMPROVE_LOCKOUT_POLICY" | "IMPROVE_PASSWORD_HISTORY_POLICY" | "NO_SESSION_SETTINGS" | "PARTIAL_SESSION_SETTINGS" | "FULL_SESSION_SETTINGS" | "NO_IP_RESTRICTIONS" | "IP_ALLOWLIST" | "IP_DENYLIST" | "NO_DOMAIN_RESTRICTIONS" | "DOMAIN_ALLOWLIST" | "DOMAIN_DENYLIST" | "FULL_PASSWORD_SETTINGS";
        Recommendation: {
            type: components["schemas"]["RecommendationType"];
            category: components["schemas"]["SecurityCategory"];
            severity: components["schemas"]["SecuritySeverity"];
            /** @description What following it adds to the score. */
            points: number;
            /** @description The value to give the setting. Times are in seconds. */
            recommended?: number;
            /** @description The members concerned. */
            count?: number;
        };
        SecurityRecommendations: {
            recommendations: components["schemas"]["Recommendation"][];
            scoring: {
                score: number;
            };
        };
        SecurityInsight: {
            type: components["schemas"]["SecurityInsightType"];
            category: components["schemas"]["SecurityCategory"];
            severity: components["schemas"]["SecuritySeverity"];
            /** @description The members concerned. */
            count?: number;
        };
        RiskListSize: {
            /**
             * @description The `_preset` of `/identity/users/v3` that lists them.
             * @enum {string}
             */
            preset: "mfa-unenrolled" | "breached-passwords" | "inactive";
            category: components["schemas"]["SecurityCategory"];
            count: number;
        };
        SecurityInsights: {
            insights: components["schemas"]["SecurityInsight"][];
            riskLists: components["schemas"]["RiskListSize"][];
            /** @description Those who can sign in. */
            members: number;
        };
        MailedResets: {
            count: number;
        };
        Session: {
            /** Format: uuid */
            id: string;
            userAgent: string;
            /** @description Blank when unknown. */
            browser: string;
            /** @description Blank when unknown. */
            os: string;
            ipAddress: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            lastActiveAt: string;
            current: boolean;
        };
        CurrentSession: components["schemas"]["Session"] & {
            /**
             * Format: date-time
             * @description When the member last proved who they are.
             */
            authenticatedAt: string;
            /** @description A change to MFA, passkeys, phones or API tokens would now be refused. */
            needsStepUp: boolean;
        };
        Tenant: {
            /** Format: uuid */
            tenantId: string;
            name: string;
            /** @description A URL, or blank. */
            logo: string;
        };
        TenantList: {
            tenants: components["schemas"]["Tenant"][];
            activeTenant: components["schemas"]["Tenant"];
        };
        TenantChoice: {
            /** Format: uuid */
            tenantId: string;
        };
        /** @description An `mfaToken` that is late, used, or past its fifth wrong answer is refused with `mfa_token_invalid`: sign in again. */
        MfaRequest: {
            mfaToken: components["schemas"]["Token"];
            /** @description On a call that passes the factor: skip it here next time, if the policy allows. */
            rememberDevice?: boolean;
        };
        MfaAuthenticatorAnswer: components["schemas"]["MfaRequest"] & {
            code: components["schemas"]["Code"];
        };
        MfaRecoveryAnswer: components["schemas"]["MfaRequest"] & {
            recoveryCode: components["schemas"]["Code"];
        };
        MfaCodeAnswer: components["schemas"]["MfaRequest"] & components["schemas"]["CodeAnswer"];
        MfaWebAuthnAnswer: components["schemas"]["MfaRequest"] & components["schemas"]["WebAuthnAnswer"];
        MfaPhoneRequest: components["schemas"]["MfaRequest"] & components["schemas"]["PhoneRequest"];
        RememberDevice: {
            isAllowedToRemember: boolean;
            /** @description Seconds. */
            mfaDeviceExpiration: number;
        };
        PublicSsoConfig: {
            isActive: boolean;
        };
        SsoRequest: {
            email?: components["schemas"]["Email"];
            /**
             * Format: uuid
             * @description When several workspaces have proven the domain.
             */
            tenantId?: string;
            /**
             * Format: uuid
             * @description Instead of an address.
             */
            configurationId?: string;
            /** @description Considers its workspace only. */
            invitationToken?: components["schemas"]["Token"];
            /** @description Asks the provider of the calling session, if it has one, for a fresh proof. */
            reauthenticate?: boolean;
        };
        SsoRedirect: {
            address?: string;
            idpType?: components["schemas"]["SsoProtocol"];
            /** @description For clients that take tokens in the body: send it with the answer. */
            verifier?: string;
        };
        SsoAnswer: {
            state: components["schemas"]["Token"];
            code?: string;
            iss?: string;
            error?: string;
            error_description?: string;
            verifier?: components["schemas"]["Token"];
            deviceToken?: components["schemas"]["Token"];
        };
        SsoConfirmation: {
            token: components["schemas"]["Token"];
            deviceToken?: components["schemas"]["Token"];
        };
        /** @description What every way of signing in accepts. */
        SignInOptions: {
            recaptchaToken?: components["schemas"]["CaptchaToken"];
            /** @description From an invitation's link: accepts it, and enters its workspace. */
            invitationToken?: components["schemas"]["Token"];
            /** @description Renews the proof of the session that makes the call, instead of starting one. */
            reauthenticate?: boolean;
            /** @description For clients without cookies: the one that a remembered device was given. */
            deviceToken?: components["schemas"]["Token"];
        };
        PasswordSignIn: components["schemas"]["SignInOptions"] & {
            email: string;
            password: string;
        };
        /** @description A link remembers `invitationToken` and `reauthenticate`. With a code, send them along with the code. */
        PasswordlessStart: components["schemas"]["SignInOptions"] & {
            email?: components["schemas"]["Email"];
            /**
             * Format: uuid
             * @description For `smscode`, instead of `email`: the quick form.
             */
            userId?: string;
            /** @description Repeated in the link's query. */
            redirectUrl?: string;
        };
        PasswordlessChallenge: {
            /** @description Goes back with the code. Absent for a link. */
            otcToken?: string;
            /** @description Seconds. */
            expiresIn: number;
        };
        PasswordlessFinish: components["schemas"]["SignInOptions"] & {
            /** @description The link's token, an `otcToken`, or the `changePhoneId` of a phone reset. */
            token: components["schemas"]["Token"];
            code?: components["schemas"]["Code"];
        };
        PasskeySignIn: components["schemas"]["SignInOptions"] & components["schemas"]["WebAuthnAnswer"];
        StepUpRequest: {
            /** @description Seconds. Without it, any earlier second factor of the session will do. */
            maxAge?: number;
        };
        LoginResponse: {
            /** @description Present unless `mfaRequired` or `isBreachedPassword`. */
            accessToken?: string;
            /** @description Only for clients that ask for it in the body, and only when it is new: otherwise keep the last one. */
            refreshToken?: string;
            /** @description Seconds for which the access token, or the `mfaToken`, is valid. */
            expiresIn: number;
            mfaRequired: boolean;
            /** @description With `mfaRequired`: opens the second-factor calls, and nothing else. */
            mfaToken?: string;
            /** @description With `mfaRequired`. When false, the member must add a device now. */
            mfaEnrolled?: boolean;
            /** @description Those that can follow this way of signing in. If there is none, the recovery code remains. */
            mfaDevices?: components["schemas"]["MfaDevices"];
            /** @description The kinds of device that can be added now. */
            mfaStrategies?: components["schemas"]["MfaStrategySetting"][];
            /** @description A new one, shown this once. */
            recoveryCode?: string;
            /** @description With `rememberDevice`, for clients that take tokens in the body. */
            deviceToken?: string;
            /** @description The password is known to attackers, and must be reset. */
            isBreachedPassword?: boolean;
            /** Format: uuid */
            tenantId?: string;
            /** Format: uuid */
            userId?: string;
            userEmail?: string;
            /** @description Where the browser goes next, instead of a 302. */
            redirectLocation?: string;
            /**
             * Format: uuid
             * @description When the access token is an impersonated member's.
             */
            impersonationId?: string;
            tenants?: components["schemas"]["Tenant"][];
            activeTenant?: components["schemas"]["Tenant"];
        };
        SignUpRequest: {
            email: components["schemas"]["Email"];
            password: string;
            name: components["schemas"]["Name"];
            /** @description Onboarding asks for it again. */
            companyName?: string;
            /** @description Of an invitation or an invite link. Joins that workspace and makes none, even while sign-ups are closed. If the link confirms addresses, an invitation is mailed, and its page asks for the name and the password. */
            invitationToken?: components["schemas"]["Token"];
            /** @description Needed when `setupTokenRequired`. */
            setupToken?: string;
            /** @description Kept unverified. */
            phoneNumber?: components["schemas"]["PhoneNumber"];
            recaptchaToken?: components["schemas"]["CaptchaToken"];
        };
        ActivationByCode: {
            userId: components["schemas"]["Token"];
            token: components["schemas"]["Token"];
            code: components["schemas"]["Code"];
            password?: components["schemas"]["Password"];
        };
        SignUpResponse: {
            shouldActivate: boolean;
            /** Format: uuid */
            userId: string;
            /** Format: uuid */
            tenantId: string;
            /** @description With `shouldActivate`. It activates only with the mailed code. */
            activationToken?: string;
            authResponse?: components["schemas"]["LoginResponse"];
        };
        SlackApplication: {
            clientId: string;
            scopes: string[];
            /** @description Send the browser there. It holds a new `state`. */
            installUrl: string;
        };
        SlackRegistration: {
            /** @example 1234.5678 */
            code: string;
            state: components["schemas"]["Token"];
        };
        SlackChannel: {
            /** @example C0123ABCD */
            id: string;
            /** @example security */
            name: string;
        };
        SlackChannelPage: {
            channels: components["schemas"]["SlackChannel"][];
            nextCursor: string | null;
        };
        NewSlackSubscription: {
            eventKey: components["schemas"]["EventKey"];
            channels: components["schemas"]["SlackChannel"][];
            /** @description True by default. */
            isActive?: boolean;
            language?: components["schemas"]["Language"];
        };
        SlackSubscriptionChange: {
            channels?: components["schemas"]["SlackChannel"][];
            isActive?: boolean;
            language?: components["schemas"]["Language"];
        };
        SlackSubscription: {
            /** Format: uuid */
            id: string;
            eventKey: string;
            channels: components["schemas"]["SlackChannel"][];
            isActive: boolean;
            language: components["schemas"]["Language"];
            lastFailure?: components["schemas"]["AlertFailure"];
        };
        SlackConfiguration: {
            /** @description Null until Slack is connected. */
            team: {
                id: string;
                name: string;
            } | null;
            slackSubscriptions: components["schemas"]["SlackSubscription"][];
        };
        /** @enum {string} */
        SocialProviderType: "google" | "github" | "microsoft" | "facebook" | "slack" | "custom";
        /**
         * @description The type, or a UUID for a custom provider.
         * @example google
         */
        SocialProviderId: string;
        SocialProvider: {
            id: components["schemas"]["SocialProviderId"];
            type: components["schemas"]["SocialProviderType"];
            name: string;
        };
        SocialLoginRequest: {
            /** @description Of an invitation or an invite link. */
            invitationToken?: components["schemas"]["Token"];
            /** @description Renews the proof of the calling session, with an account that is linked already. */
            reauthenticate?: boolean;
        };
        SocialLinkRequest: {
            provider: components["schemas"]["SocialProviderId"];
        };
        SocialRedirect: {
            authorizationUrl: string;
            state: string;
            /** @description For clients that take tokens in the body: their `code_verifier`. */
            verifier?: string;
        };
        SocialAnswer: {
            state?: string;
            code?: string;
            iss?: string;
            error?: string;
            error_description?: string;
            /** @description The `verifier` that came with the address. */
            code_verifier?: string;
            /** @description Another name for it. */
            code_verifier_pkce?: string;
            invitationToken?: components["schemas"]["Token"];
            deviceToken?: components["schemas"]["Token"];
            /** @description A JSON object, for the profile of a new account. */
            metadata?: string;
        };
        SocialAccount: {
            /** Format: uuid */
            id: string;
            provider: components["schemas"]["SocialProvider"];
            /** @description Its address or name at the provider. */
            label: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            lastUsedAt: string | null;
        };
        SocialProviderChange: {
            clientId?: string;
            /** @description Never given back. Blank keeps the saved one. */
            clientSecret?: string;
            isActive?: boolean;
            /** @description For `custom`: what its button says. */
            name?: string;
            /** @description For `custom`. */
            issuer?: string;
            /** @description For `microsoft`: admits this Entra tenant only. */
            directoryId?: string;
            /** @description For `facebook`, which does not say if an address is verified. */
            trustsEmail?: boolean;
        };
        NewSocialProvider: components["schemas"]["SocialProviderChange"] & {
            type: components["schemas"]["SocialProviderType"];
        };
        SocialProviderSettings: {
            id: components["schemas"]["SocialProviderId"];
            type: components["schemas"]["SocialProviderType"];
            name: string;
            clientId: string;
            isActive: boolean;
            issuer: string;
            directoryId: string;
            trustsEmail: boolean;
            linkedAccounts: number;
        };
        SocialSetUp: {
            /** @description To register at each provider. */
            redirectUri: string;
            providers: components["schemas"]["SocialProviderSettings"][];
        };
        /** @enum {string} */
        SsoKind: "saml" | "okta" | "azure" | "google" | "oidc";
        /** @enum {string} */
        SsoProtocol: "saml" | "oidc";
        /** @example example.org */
        SsoDomainName: string;
        SsoVendorConfig: {
            acsUrl: string;
            spEntityId: string;
            metadataUrl: string;
            /** @description In PEM. It verifies signed requests, and encrypts assertions. */
            certificate: string;
            oidcRedirectUri: string;
        };
        SsoPolicy: {
            /** @example false */
            isRequired: boolean;
            /**
             * Format: uuid
             * @description Keeps the other ways in.
             */
            emergencyUserId?: string;
        };
        SsoSettings: {
            name?: string;
            /** @description The first domain. Changing it replaces them all, turns the connection off, and clears `ssoEndpoint`, `publicCertificate` and `signRequest`. */
            domain?: components["schemas"]["SsoDomainName"];
            /** @description SAML: the provider's sign-in URL. */
            ssoEndpoint?: string;
            /** @description SAML: the provider's issuer. Blank takes any. */
            idpEntityId?: string;
            /** @description SAML: one or more, in PEM or base64. */
            publicCertificate?: string;
            signRequest?: boolean;
            /** @description The issuer, or the URL of its discovery document. */
            oidcIssuer?: string;
            oidcClientId?: string;
            /** @description Asked for besides `openid email profile`. */
            oidcScopes?: string;
            /** @description Blank looks for the usual names. */
            groupsClaim?: string;
        };
        SsoConfigurationChanges: components["schemas"]["SsoSettings"] & {
            enabled?: boolean;
            /** @description Never returned. A new issuer needs it again. */
            oidcSecret?: string;
        };
        NewSsoConfiguration: components["schemas"]["SsoSettings"] & {
            type: components["schemas"]["SsoKind"];
            /** @description For okta, azure and google. SAML by default. */
            protocol?: components["schemas"]["SsoProtocol"];
            oidcSecret?: string;
        };
        /** @description One of the two. A URL is read again each day, for new certificates. */
        SsoMetadata: {
            /** @description The XML, or the file's bytes in base64. */
            metadata?: string;
            metadataUrl?: string;
        };
        NewSsoMetadata: components["schemas"]["SsoMetadata"] & {
            /** @enum {string} */
            type?: "saml" | "okta" | "azure" | "google";
            name?: string;
            domain?: components["schemas"]["SsoDomainName"];
        };
        SsoConfiguration: components["schemas"]["SsoSettings"] & {
            /** Format: uuid */
            id: string;
            type: components["schemas"]["SsoKind"];
            protocol: components["schemas"]["SsoProtocol"];
            name: string;
            enabled: boolean;
            /** @description A domain is proven. */
            validated: boolean;
            /** @description It has the settings that a test needs. */
            isComplete: boolean;
            domains: components["schemas"]["SsoDomain"][];
            groups: components["schemas"]["SsoGroup"][];
            roleIds: string[];
            metadataUrl: string;
            /**
             * Format: date-time
             * @description Of the one that lasts longest.
             */
            certificateExpiresAt?: string;
            hasOidcSecret: boolean;
            acsUrl: string;
            spEntityId: string;
            /** @description Starts a sign-in through this connection, as from a provider's tile. */
            signInUrl: string;
            /** @description Dropped when the settings change. */
            lastTest?: components["schemas"]["SsoTest"];
            /** Format: date-time */
            createdAt: string;
        };
        SsoTest: {
            passed: boolean;
            /** Format: date-time */
            testedAt: string;
            error?: components["schemas"]["Problem"];
            warnings: components["schemas"]["Problem"][];
            email?: string;
            name?: string;
            /** @description As the provider names them. */
            groups?: string[];
            isMultiFactor?: boolean;
        };
        NewSsoDomain: {
            domain: components["schemas"]["SsoDomainName"];
        };
        SsoDomain: {
            /** Format: uuid */
            id: string;
            domain: string;
            validated: boolean;
            recordName: string;
            recordValue: string;
        };
        SsoRoles: {
            /** @description None means the workspace's default roles. */
            roleIds: string[];
        };
        SsoGroupChanges: {
            /**
             * @description The provider's name or id for it, in any case.
             * @example Engineering
             */
            group?: string;
            roleIds?: string[];
            groupIds?: string[];
        };
        NewSsoGroup: components["schemas"]["SsoGroupChanges"] & {
            /** @example Engineering */
            group: string;
        };
        SsoGroup: {
            /** Format: uuid */
            id: string;
            group: string;
            roleIds: string[];
            groupIds: string[];
        };
        ClaimedDomain: {
            /** Format: uuid */
            id: string;
            domain: string;
            validated: boolean;
            /** @enum {string} */
            validatedBy?: "dns" | "operator";
            /** Format: uuid */
            tenantId: string;
            tenantName: string;
            /** Format: date-time */
            createdAt: string;
        };
        DomainApproval: {
            /** @example true */
            validated: boolean;
        };
        AccountUser: {
            /** Format: uuid */
            id: string;
            name: string;
            email: string;
            /** @description Those given directly, not through a group. */
            roles: components["schemas"]["Role"][];
            /**
             * @description `blocked` is disabled, locked or expired.
             * @enum {string}
             */
            status: "active" | "invited" | "blocked";
            /** @description They come from a parent account, whose roles they bring. */
            isInherited: boolean;
            subAccountAccessAllowed: boolean;
        };
        AccountUserPage: {
            items: components["schemas"]["AccountUser"][];
            total: number;
        };
        SubTenantsRoles: {
            tenantId: components["schemas"]["SubAccountId"];
            /** @description A single empty id means none. */
            roleIds: string[];
        }[];
        NewAccountUser: {
            email: components["schemas"]["Email"];
            name?: string;
            skipInviteEmail?: boolean;
            subTenantsRoles: components["schemas"]["SubTenantsRoles"];
        };
        AccountUserRemoval: {
            /** Format: uuid */
            userId: string;
            subTenantIds: components["schemas"]["SubAccountId"][];
            /** @description Also from every account below those. */
            includeSubTenants?: boolean;
        };
        AccountRolesChange: {
            subTenantsRoles: components["schemas"]["SubTenantsRoles"];
        };
        AccountAccessChange: {
            /** @example true */
            allowAccess: boolean;
            /**
             * Format: uuid
             * @description The user's account. The workspace by default.
             */
            tenantId?: string;
        };
        /** Format: uuid */
        SubAccountId: string;
        /**
         * @description Nobody can enter a `spam` workspace. The others are labels.
         * @enum {string}
         */
        TenantType: "customer" | "spam" | "test" | "reseller" | "headquarter";
        /**
         * @description Whether an account's users may enter the accounts below it, with the roles that they hold in it. A user's own `allowAccess` overrides the two defaults.
         * @enum {string}
         */
        SubAccountAccessType: "defaultOff" | "defaultOn" | "alwaysOn";
        /**
         * @description Whether a sub-account may manage sub-accounts. With `ASSIGNABLE` its parent decides, and it starts off. With `ALWAYS` it starts on and cannot be turned off. With `NEVER` it cannot be turned on.
         * @enum {string}
         */
        SubAccountManagement: "ASSIGNABLE" | "ALWAYS" | "NEVER";
        /** @description A JSON object, for the reseller's own use. */
        AccountMetadata: string;
        Account: {
            /** Format: uuid */
            tenantId: string;
            /**
             * Format: uuid
             * @description The same as `tenantId`.
             */
            id: string;
            name: string;
            type: components["schemas"]["TenantType"];
            /** Format: uuid */
            parentTenantId: string | null;
            /** @description Whether it manages sub-accounts. */
            isReseller: boolean;
            subAccountAccessType: components["schemas"]["SubAccountAccessType"];
            /** @description Invitations count. */
            numberOfUsers: number;
            /** @description False until someone has joined. */
            hasMembers: boolean;
            metadata: components["schemas"]["AccountMetadata"];
            /** Format: date-time */
            createdAt: string;
        };
        AccountNode: components["schemas"]["Account"] & {
            children: components["schemas"]["AccountNode"][];
        };
        AccountPage: {
            items: components["schemas"]["Account"][];
            total: number;
        };
        AccountUserCount: {
            /** Format: uuid */
            tenantId: string;
            totalUsers: number;
        };
        HierarchyMetadata: {
            totalAccounts: number;
            /** @description Someone who is in several accounts counts once. */
            totalUsers: number;
            subAccountManagement: components["schemas"]["SubAccountManagement"];
        };
        NewSubAccount: {
            name: components["schemas"]["Name"];
            /**
             * Format: uuid
             * @description The workspace by default. It must manage sub-accounts.
             */
            parentTenantId?: string;
            /**
             * Format: uuid
             * @description The id to give it, so that a repeated call is `tenant_id_taken`.
             */
            tenantId?: string;
            /** @description A JSON object. */
            metadata?: string;
        };
        SubAccountChange: {
            name?: components["schemas"]["Name"];
            /** @description A JSON object. */
            metadata?: string;
        };
        ManagementChange: {
            /** @example true */
            isReseller: boolean;
        };
        HierarchySettings: {
            subAccountAccessType: components["schemas"]["SubAccountAccessType"];
        };
        /** @description In pages, from 0. */
        TeamPageNumber: number;
        /** @description 20 by default. */
        TeamPageSize: number;
        /**
         * @description `name` by default.
         * @enum {string}
         */
        TeamSortField: "name" | "email" | "createdAt" | "lastLogin" | "status" | "id" | "verified" | "isLocked" | "provider" | "tenantId";
        /**
         * @description `desc` by default.
         * @enum {string}
         */
        TeamSortDirection: "asc" | "desc" | "ASC" | "DESC";
        /**
         * @description A risk list of the security center. Needs `fe.secure.read.securityPolicy`.
         * @enum {string}
         */
        TeamPreset: "mfa-unenrolled" | "breached-passwords" | "inactive";
        /**
         * @description The first that applies.
         * @enum {string}
         */
        MemberStatus: "disabled" | "locked" | "expired" | "invited" | "active";
        /** @description Until an invitation is accepted, nothing shows whether its address has an account. */
        TeamMember: {
            /** Format: uuid */
            id: string;
            /** Format: uuid */
            tenantId: string;
            email: string;
            /** @description For an invitation, the one that the inviter gave, or blank. */
            name: string;
            profilePictureUrl: string | null;
            status: components["schemas"]["MemberStatus"];
            /** @description They have accepted their invitation. */
            activatedForTenant: boolean;
            /** @description They have confirmed their address. */
            verified: boolean;
            /** @description `local`, or `scim2` for a member whom a directory manages. */
            provider: string;
            isDisabled: boolean;
            isLocked: boolean;
            /** Format: date-time */
            temporaryExpirationDate: string | null;
            /** @description With those of their groups, highest first. */
            roles: components["schemas"]["Role"][];
            /** @description Those that they hold directly. */
            roleIds: string[];
            groups: {
                /** Format: uuid */
                id: string;
                name: string;
            }[];
            /** @description The applications that they are assigned to. */
            appIds: string[];
            /** @description They hold no more than the caller. */
            isManageable: boolean;
            /**
             * Format: date-time
             * @description When they were added to this workspace.
             */
            createdAt: string;
            /**
             * Format: date-time
             * @description When they last entered this workspace.
             */
            lastLogin: string | null;
        };
        TeamStats: {
            totalItems: number;
            active: number;
            invited: number;
            disabled: number;
            locked: number;
            expired: number;
            /** @description Those that the list can be filtered by. */
            roles: components["schemas"]["Role"][];
        };
        /** @description A workspace's token acts under its own name, takes no seat, and outlives its maker's membership. */
        TenantApiTokenRequest: {
            description: components["schemas"]["Name"];
            /** @description At least one, among `grantableRoles`. */
            roleIds: string[];
            /** @description Without it, no expiry. */
            expiresInMinutes?: number;
        };
        /**
         * Format: email
         * @example lea@example.org
         */
        Email: string;
        /** @example five plums on a shelf */
        Password: string;
        /** @example k3Jd8sLq */
        Token: string;
        /**
         * @description From reCAPTCHA v3. Needed when the public configuration has a `captchaSiteKey`.
         * @example 03AFcWeA
         */
        CaptchaToken: string;
        /**
         * @description Spaces and dashes are ignored.
         * @example 482913
         */
        Code: string;
        /**
         * @description With its country code, spaced in any way. Answers give it in E.164.
         * @example +33 6 39 98 12 34
         */
        PhoneNumber: string;
        /**
         * @description The browser's name by default.
         * @example Work laptop
         */
        DeviceName: string;
        AddressRequest: {
            email: components["schemas"]["Email"];
            recaptchaToken?: components["schemas"]["CaptchaToken"];
        };
        PhoneRequest: {
            phoneNumber: components["schemas"]["PhoneNumber"];
        };
        CodeChallenge: {
            /** @description Goes back with the code. */
            otcToken: string;
            /** @description Seconds. */
            expiresIn: number;
        };
        /** @description A wrong code is `code_invalid`, and may be tried again. A late one, or the fifth wrong one, is `code_expired`: ask for a new code. */
        CodeAnswer: {
            otcToken: components["schemas"]["Token"];
            code: components["schemas"]["Code"];
        };
        WebAuthnChallenge: {
            /** @description Goes back with the browser's answer. */
            webauthnToken: string;
            /** @description WebAuthn's creation or request options, as JSON. */
            options: {
                [key: string]: unknown;
            };
            /** @description Seconds. */
            expiresIn: number;
        };
        /** @description A refused one is `passkey_invalid`, and uses its challenge up. */
        WebAuthnAnswer: {
            webauthnToken: components["schemas"]["Token"];
            /**
             * @description The credential, as JSON.
             * @example {}
             */
            response: {
                [key: string]: unknown;
            };
            name?: components["schemas"]["DeviceName"];
        };
        NewWebhook: {
            displayName: components["schemas"]["Name"];
            description?: string;
            /** @example https://hooks.example.org/parloir */
            url: string;
            eventKeys: components["schemas"]["EventKey"][];
            /** @description True by default. */
            isActive?: boolean;
        };
        WebhookChange: {
            displayName?: components["schemas"]["Name"];
            description?: string;
            url?: string;
            eventKeys?: components["schemas"]["EventKey"][];
            /** @description While false, it takes no new event, and its pending deliveries wait. */
            isActive?: boolean;
        };
        Webhook: {
            /** Format: uuid */
            _id: string;
            displayName: string;
            description: string;
            url: string;
            eventKeys: string[];
            isActive: boolean;
            /**
             * Format: date-time
             * @description Null if the last attempt succeeded.
             */
            failingSince: string | null;
            /** Format: date-time */
            lastDeliveredAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        WebhookWithSecret: components["schemas"]["Webhook"] & {
            secret: string;
        };
        WebhookTest: {
            /** Format: uuid */
            webhookId?: string;
            url?: string;
        };
        WebhookTestResult: {
            /** @description True for 200 and 201 only. A real delivery succeeds on any 2xx. */
            success: boolean;
            /** @description Null if there was no answer. */
            statusCode: number | null;
            /** @description Its first 2,000 bytes. */
            body: string;
            error?: components["schemas"]["Problem"];
        };
        /** @enum {string} */
        WebhookLogStatus: "pending" | "delivered" | "failed";
        /** @description One event for one webhook, with the outcome of its last attempt. */
        WebhookLog: {
            /**
             * Format: uuid
             * @description Sent as `webhook-id`.
             */
            id: string;
            /** Format: uuid */
            webhookId: string;
            eventKey: string;
            status: components["schemas"]["WebhookLogStatus"];
            attempts: number;
            statusCode: number | null;
            error?: components["schemas"]["Problem"];
            /** @description The body that is sent. Only with `fe.secure.read.audits`. */
            payload?: string;
            /** @description The first 2,000 bytes of the answer. Only with `fe.secure.read.audits`. */
            body?: string;
            /** Format: date-time */
            lastAttemptAt: string | null;
            /** Format: date-time */
            nextAttemptAt: string | null;
            /** Format: date-time */
            createdAt: string;
        };
        WebhookLogPage: {
            count: number;
            rows: components["schemas"]["WebhookLog"][];
        };
        ErrorBody: {
            /** @description Messages for people, in the member's language, or else that of `Accept-Language`. */
            errors: string[];
            /** @description A stable name for programs. */
            errorCode: string;
        };
        Problem: {
            code: string;
            /** @description In the member's language. */
            message: string;
        };
        Invitation: {
            /**
             * Format: uuid
             * @description The invited user's.
             */
            id: string;
            email: string;
            /** @description To pass on by hand. Whoever opens it can join, with the address left unverified. */
            link: string;
            /** @description Works only with the code that was mailed, so it can be posted anywhere. */
            codeLink: string;
            /** Format: date-time */
            expiresAt: string;
        };
        InviteFailure: {
            email: string;
            errorCode: string;
            message: string;
        };
        InviteOutcome: {
            invited: components["schemas"]["Invitation"][];
            unallowed: components["schemas"]["InviteFailure"][];
        };
        /**
         * @example fr
         * @enum {string}
         */
        Language: "en" | "fr";
        /** @example Handbook */
        Name: string;
        ConversationPage: components["schemas"]["Page"] & {
            results: components["schemas"]["ConversationSummary"][];
        };
        Page: {
            /** @description Rows in all pages. */
            count: number;
            page: number;
            num: number;
        };
        ConversationSummary: {
            /** Format: uuid */
            id: string;
            /**
             * Format: uuid
             * @description Null once the agent is deleted.
             */
            agent: string | null;
            /** @description Blank until the first message. */
            title: string;
            /**
             * @description `model` once the model has been asked for one, even if the first question had to stay.
             * @enum {string}
             */
            title_source?: "question" | "model" | "member";
            /** @description In a search, the words around a match in a message. */
            excerpt?: string;
            sender: components["schemas"]["Sender"];
            user: {
                user_name: string;
                user_display_name: string;
            };
            dialog_in_progress: boolean;
            /** Format: date-time */
            start_time: string;
            /** Format: date-time */
            end_time: string | null;
            close_reason: string | null;
            rating: number | null;
            description: string | null;
            /** Format: date-time */
            updated_at: string;
        };
        Sender: {
            name: string;
            icon?: string | null;
        };
        Conversation: components["schemas"]["ConversationSummary"] & components["schemas"]["Transcript"] & {
            greetings: string[];
            /** @description HTML. Sanitise it before showing it. */
            intro: string;
        };
        Transcript: {
            messages: components["schemas"]["Message"][];
            dialog_in_progress: boolean;
            /** @description Listen or poll from here to get what follows. */
            last_event_id: number;
        };
        /** @description A message, or a change to one. In a change, `parts` are merged by their mode, and `citations` and `status` replace the earlier value when present. */
        Message: {
            id: string;
            conversation_id: string;
            /** @description The message that it follows. A new message whose parent is not the last one starts a new branch, and takes the place of what followed that parent. */
            parent_id?: string | null;
            /** @description When it was edited or regenerated, the ids of all its versions, oldest first. */
            versions?: string[];
            /** @enum {string} */
            type: "message" | "divider" | "attachment" | "notification" | "typing" | "stop_topic";
            fromUser: boolean;
            sender: components["schemas"]["Sender"];
            parts: components["schemas"]["MessagePart"][];
            citations?: components["schemas"]["Citation"][];
            status?: components["schemas"]["AnswerStatus"];
            /** Format: date-time */
            message_time: string;
            rating?: components["schemas"]["Rating"];
            sentiment?: string | null;
        };
        MessagePart: {
            /** @description Unique within its message. */
            id: string;
            /** @enum {string} */
            format: "markdown" | "html" | "attachment" | "hint";
            value: string;
            /**
             * @description How it changes the part with the same id, if there is one. Merged parts have no mode.
             * @enum {string}
             */
            mode?: "append" | "replace" | "update";
            icon?: string;
            sending?: boolean;
            /** @description What a hint says, for programs; `value` says it in the member's language. `no_model`, `no_match`, `declined`, `step_limit`, `images_not_seen`, `images_refused`, `attachments_partly_read`, `still_indexing`, `some_documents_failed` and `answer_cut_short` are notices. A `tool_call` has a ToolCall as its `data`. A failed answer has a hint with the id `failure`, and the cause as its code. */
            code?: string;
            data?: {
                [key: string]: unknown;
            };
        };
        Citation: components["schemas"]["Passage"] & {
            /** @description The number in the answer's `[1]` markers. */
            index: number;
            document: components["schemas"]["CitedDocument"];
        };
        Passage: {
            /** @description Markdown. That of a plain document is escaped. */
            text: string;
            /** @description Its rank in the document, from 0. */
            position: number;
            /** @description The headings above it, outermost first. */
            headings: string[];
            /** @description From 1. */
            page?: number;
        };
        CitedDocument: {
            /** Format: uuid */
            uuid: string;
            /** @description Its path. */
            name: string;
            /** @description Goes up each time the file is replaced. */
            version: number;
            title?: string;
            /** @description It was attached to the conversation, and is in no source. */
            is_attachment?: boolean;
            /**
             * Format: date-time
             * @description When this version was changed in the system that it was synced from, or else stored.
             */
            date?: string;
            /** @description Its http or https address in the system that it was synced from. */
            url?: string;
        };
        /** @enum {string} */
        AnswerStatus: "running" | "awaiting_approval" | "done" | "stopped" | "failed";
        Rating: {
            /** @enum {string} */
            thumb: "up" | "down";
            comment?: string;
        };
        /** @example How much leave do I get? */
        Question: string;
    };
    responses: {
        /** @description Newest first. */
        ApiTokens: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ApiToken"][];
            };
        };
        /** @description The token with its secret. */
        NewApiToken: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["NewApiToken"];
            };
        };
        /** @description The application. */
        Application: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Application"];
            };
        };
        /** @description The default one, then by name. */
        Applications: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Application"][];
            };
        };
        /** @description The only time that this token is shown. */
        DirectoryWithToken: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["DirectoryWithToken"];
            };
        };
        /** @description The answer, once it has ended or needs an approval. A stream closes at that point too. */
        HelpAnswer: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["HelpAnswer"];
                "text/event-stream": string;
            };
        };
        /** @description The one that signs comes first. */
        SigningKeys: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SigningKeySummary"][];
            };
        };
        /** @description The link. */
        InviteLink: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["InviteLink"];
            };
        };
        /** @description What the app needs. */
        AuthenticatorEnrolment: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["AuthenticatorEnrolment"];
            };
        };
        /** @description The device was added. */
        DeviceAdded: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["DeviceAdded"];
            };
        };
        /** @description The portal's metadata. */
        AdminBoxMetadata: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["AdminBoxMetadata"];
            };
        };
        /** @description The user, as a member of the current workspace. */
        User: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["User"];
            };
        };
        /** @description The report. */
        Report: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Report"];
            };
        };
        /** @description The resource. */
        ScimResource: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/scim+json": components["schemas"]["ScimResource"];
            };
        };
        /** @description One page. */
        ScimList: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/scim+json": components["schemas"]["ScimList"];
            };
        };
        /** @description A refusal, in SCIM's shape. */
        ScimError: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/scim+json": components["schemas"]["ScimError"];
            };
        };
        /** @description The outcome of a sign-in. */
        Login: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["LoginResponse"];
            };
        };
        /** @description Where to send the browser. */
        SocialRedirect: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["SocialRedirect"];
            };
        };
        /** @description The member. */
        TeamMember: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["TeamMember"];
            };
        };
        /** @description The code is on its way. */
        CodeSent: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CodeChallenge"];
            };
        };
        /** @description What the browser needs. */
        WebAuthnChallenge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["WebAuthnChallenge"];
            };
        };
        /** @description The request failed. */
        Error: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ErrorBody"];
            };
        };
        /** @description A page of conversations. */
        ConversationPage: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["ConversationPage"];
            };
        };
        /** @description The conversation. */
        Conversation: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Conversation"];
            };
        };
    };
    parameters: {
        ApplicationId: string;
        /** @description Text to find in the names, addresses, action or details. */
        AuditFilter: string;
        /** @description An action such as `user.invited`, or a subject such as `user`. */
        AuditAction: string;
        AuditSeverity: components["schemas"]["AuditSeverity"];
        /** @description The whole address of who acted. */
        AuditEmail: string;
        AuditIp: string;
        AuditFrom: string;
        /** @description Included. */
        AuditTo: string;
        Directory: string;
        ScimFilter: string;
        /** @description From 1. */
        ScimStartIndex: number;
        /** @description 100 by default, and 1,000 at most. */
        ScimCount: number;
        /** @description Separated by commas. */
        ScimAttributes: string;
        ScimExcludedAttributes: string;
        /** @description The user's id. */
        TeamMemberId: string;
        Page: number;
        PageSize: number;
        Conversation: string;
    };
    requestBodies: {
        ApiToken: {
            content: {
                "application/json": components["schemas"]["ApiTokenRequest"];
            };
        };
        Assignment: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    userId: string;
                    appIds: string[];
                };
            };
        };
        InviteLinkTerms: {
            content: {
                "application/json": {
                    /** @description From now. */
                    expiresInMinutes?: number;
                    /** @description Newcomers confirm their address by mail. True at first. */
                    shouldSendEmail?: boolean;
                };
            };
        };
        /** @description A User, with a `userName`, and an address there or in `emails`. */
        ScimUser: {
            content: {
                "application/scim+json": {
                    [key: string]: unknown;
                };
            };
        };
        /** @description A Group, with a `displayName`. */
        ScimGroup: {
            content: {
                "application/scim+json": {
                    [key: string]: unknown;
                };
            };
        };
        /** @description A PatchOp, with its `Operations`. */
        ScimPatch: {
            content: {
                "application/scim+json": {
                    [key: string]: unknown;
                };
            };
        };
        ScimSearch: {
            content: {
                "application/scim+json": components["schemas"]["ScimSearch"];
            };
        };
        Mfa: {
            content: {
                "application/json": components["schemas"]["MfaRequest"];
            };
        };
        MfaAuthenticator: {
            content: {
                "application/json": components["schemas"]["MfaAuthenticatorAnswer"];
            };
        };
        MfaCode: {
            content: {
                "application/json": components["schemas"]["MfaCodeAnswer"];
            };
        };
        MfaWebAuthn: {
            content: {
                "application/json": components["schemas"]["MfaWebAuthnAnswer"];
            };
        };
        TenantApiToken: {
            content: {
                "application/json": components["schemas"]["TenantApiTokenRequest"];
            };
        };
        Code: {
            content: {
                "application/json": components["schemas"]["CodeAnswer"];
            };
        };
        Phone: {
            content: {
                "application/json": components["schemas"]["PhoneRequest"];
            };
        };
        WebAuthn: {
            content: {
                "application/json": components["schemas"]["WebAuthnAnswer"];
            };
        };
        Address: {
            content: {
                "application/json": components["schemas"]["AddressRequest"];
            };
        };
    };
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getAccountSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountSettings"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveAccountSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountSettingsChange"];
            };
        };
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountSettings"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getPublicAccountSettings: {
        parameters: {
            query?: {
                /** @description `Parloir-Login-Alias` by default. */
                alias?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The workspace. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicAccountSettings"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getAccountLogo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                logo: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The image. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/*": string;
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountDeletion"];
            };
        };
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getWorkspaceUsage: {
        parameters: {
            query?: {
                /** @description Up to today. */
                days?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The figures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceUsage"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listEmailAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventAlerts"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addEmailAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEventAlerts"];
            };
        };
        responses: {
            /** @description The event's subscriptions, as they now are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventAlerts"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteEmailAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    switchEmailAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventAlertsChange"];
            };
        };
        responses: {
            /** @description The event's subscriptions, as they now are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventAlerts"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    replaceEmailSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
                emailSubscription: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AlertSubscriptionForm"];
            };
        };
        responses: {
            /** @description The event's subscriptions, as they now are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventAlerts"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteEmailSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
                emailSubscription: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSmsAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventAlerts"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addSmsAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEventAlerts"];
            };
        };
        responses: {
            /** @description The event's subscriptions, as they now are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventAlerts"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteSmsAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    switchSmsAlerts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventAlertsChange"];
            };
        };
        responses: {
            /** @description The event's subscriptions, as they now are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventAlerts"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    replaceSmsSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
                smsSubscription: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AlertSubscriptionForm"];
            };
        };
        responses: {
            /** @description The event's subscriptions, as they now are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventAlerts"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteSmsSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                eventKey: string;
                smsSubscription: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listApiTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ApiTokens"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createApiToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ApiToken"];
        responses: {
            201: components["responses"]["NewApiToken"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteApiToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                apiToken: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listAccessTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ApiTokens"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createAccessToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ApiToken"];
        responses: {
            201: components["responses"]["NewApiToken"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteAccessToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                accessToken: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    signInWithApiToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClientCredentials"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listApplications: {
        parameters: {
            query?: {
                ids?: components["schemas"]["IdList"];
                /** @description True by default. */
                _includeFreeAccess?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Applications"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listMemberApplications: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user's id. */
                member: components["parameters"]["TeamMemberId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those with free access need no assignment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": string[];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listMembersApplications: {
        parameters: {
            query: {
                /** @description Separated by commas. */
                userIds: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One for each member. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        userId: string;
                        appIds: string[];
                    }[];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listApplicationsMembers: {
        parameters: {
            query?: {
                appIds?: components["schemas"]["IdList"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One for each application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        appId: string;
                        userIds: string[];
                    }[];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    assignApplications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Assignment"];
        responses: {
            /** @description They are assigned. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    unassignApplications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Assignment"];
        responses: {
            /** @description They are no longer assigned. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listInstanceApplications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Applications"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createApplication: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["Name"];
                    description?: string;
                    /** @description An http or https address, or blank. */
                    appURL?: string;
                    /** @description `FREE_ACCESS` by default. */
                    accessType?: components["schemas"]["AccessType"];
                    origins?: components["schemas"]["ApplicationOrigins"];
                    /** @description Where hosted login may send a code. */
                    redirectUris?: components["schemas"]["ReturnAddresses"];
                    /** @description Where hosted logout may return. */
                    logoutUris?: components["schemas"]["ReturnAddresses"];
                    routes?: components["schemas"]["ApplicationRoutes"];
                };
            };
        };
        responses: {
            201: components["responses"]["Application"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteApplication: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                application: components["parameters"]["ApplicationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Calls that name it are now refused. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateApplication: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                application: components["parameters"]["ApplicationId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ApplicationChange"];
            };
        };
        responses: {
            200: components["responses"]["Application"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createApplicationSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                application: components["parameters"]["ApplicationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is shown this once. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        clientSecret: string;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteApplicationSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                application: components["parameters"]["ApplicationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It has no secret. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listAudits: {
        parameters: {
            query?: {
                /** @description In rows. */
                offset?: number;
                /** @description 20 by default. */
                count?: number;
                sortBy?: "createdAt" | "action" | "email";
                /** @description `desc` by default. */
                sortDirection?: "asc" | "desc" | "ASC" | "DESC";
                /** @description Text to find in the names, addresses, action or details. */
                filter?: components["parameters"]["AuditFilter"];
                /** @description An action such as `user.invited`, or a subject such as `user`. */
                action?: components["parameters"]["AuditAction"];
                severity?: components["parameters"]["AuditSeverity"];
                /** @description The whole address of who acted. */
                email?: components["parameters"]["AuditEmail"];
                ip?: components["parameters"]["AuditIp"];
                createdAt_from?: components["parameters"]["AuditFrom"];
                /** @description Included. */
                createdAt_to?: components["parameters"]["AuditTo"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Some rows, and what the columns are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: components["schemas"]["Audit"][];
                        /** @description The rows that match, counted up to 10,000 past `offset`. */
                        total: number;
                        isTotalExact: boolean;
                        columns: components["schemas"]["AuditColumn"][];
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listAuditActions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        action: string;
                        severity: components["schemas"]["AuditSeverity"];
                    }[];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getAuditStats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Days are those of the workspace's time zone, or of UTC. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        totalToday: number;
                        /** @description `Critical` ones, in the last seven days. */
                        severeThisWeek: number;
                        days: {
                            /** Format: date */
                            day: string;
                            Info: number;
                            Attention: number;
                            Critical: number;
                        }[];
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    exportAudits: {
        parameters: {
            query?: {
                /** @description Text to find in the names, addresses, action or details. */
                filter?: components["parameters"]["AuditFilter"];
                /** @description An action such as `user.invited`, or a subject such as `user`. */
                action?: components["parameters"]["AuditAction"];
                severity?: components["parameters"]["AuditSeverity"];
                /** @description The whole address of who acted. */
                email?: components["parameters"]["AuditEmail"];
                ip?: components["parameters"]["AuditIp"];
                createdAt_from?: components["parameters"]["AuditFrom"];
                /** @description Included. */
                createdAt_to?: components["parameters"]["AuditTo"];
            };
            header?: never;
            path: {
                /** @description Both give the same file. */
                endpoint: "csv" | "v2";
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description The columns to write, in order. All of them by default. */
                    properties?: {
                        name: components["schemas"]["AuditColumnName"];
                        displayName?: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description CSV in UTF-8, streamed. A cell that a spreadsheet would run starts with an apostrophe. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getBillingConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The same for every workspace. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listPaymentProviders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One, or none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentProvider"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getTenantBillingConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The configuration. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TenantBillingConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listPlans: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Cheapest first. Empty with no provider. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Plan"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getBillingSummary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As last read from the provider. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingSummary"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSubscriptions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One, or none with no provider and no licence set by hand. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingSubscription"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getBillingSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Read again from the provider, like the list. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingSubscription"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    changeSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubscriptionChange"];
            };
        };
        responses: {
            /** @description As it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingSubscription"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    cancelSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingSubscription"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    renewSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subscription: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BillingSubscription"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listInvoices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, without drafts and voided ones. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invoice"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getInvoice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invoice: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The invoice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invoice"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    downloadInvoice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invoice: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An attachment, named after the invoice's number. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listPaymentMethods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentMethod"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getPaymentMethod: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                paymentMethod: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The card. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentMethod"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    changeBillingDetails: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                paymentMethod: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BillingDetails"];
            };
        };
        responses: {
            /** @description The card. Later invoices carry its details too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PaymentMethod"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getCardConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getCardCustomer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The customer. A 404 until there is one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardCustomer"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createCardCustomer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The customer. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardCustomer"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createSetupIntent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The browser confirms it with the provider, which alone sees the number. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardSetup"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createCardSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSubscription"];
            };
        };
        responses: {
            /** @description The subscription. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardSubscription"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    receiveStripeEvent: {
        parameters: {
            query?: never;
            header: {
                "Stripe-Signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description Taken into account, or of no concern. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getPublicConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sign-in configuration. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getPublicAuthStrategies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The strategies. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthStrategies"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getFlags: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The flags. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeatureFlags"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getVendorInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The instance's public settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["VendorInfo"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listDirectories: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Directory"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createDirectory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["Name"];
                    source?: components["schemas"]["DirectorySource"];
                };
            };
        };
        responses: {
            201: components["responses"]["DirectoryWithToken"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteDirectory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                directory: components["parameters"]["Directory"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. Its members and groups stay, and are managed in the portal. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateDirectory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                directory: components["parameters"]["Directory"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: components["schemas"]["Name"];
                    enabled?: boolean;
                };
            };
        };
        responses: {
            /** @description The directory. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Directory"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    renewDirectoryToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                directory: components["parameters"]["Directory"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["DirectoryWithToken"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    countDirectoryUsers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                directory: components["parameters"]["Directory"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those who are invited or disabled count too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count: number;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getUserEntitlements: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description For `evaluateEntitlement`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserEntitlements"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listFeatures: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By key. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Feature"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createFeature: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFeature"];
            };
        };
        responses: {
            /** @description The feature. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Feature"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    replaceFeature: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                feature: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeatureDefinition"];
            };
        };
        responses: {
            /** @description The feature. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Feature"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteFeature: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                feature: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. Its permissions no longer depend on it. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    grantFeature: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                feature: string;
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FeatureGrantRequest"];
            };
        };
        responses: {
            /** @description The feature. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Feature"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    withdrawFeature: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                feature: string;
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Taken back. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listEventCategories: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventCategory"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listEventChannels: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One for each channel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventChannelConfiguration"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listOperatorFlags: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every flag. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperatorFlag"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveOperatorFlag: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                flag: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @example true */
                    isOn: boolean;
                };
            };
        };
        responses: {
            /** @description The flag. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OperatorFlag"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listGroups: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        groups: components["schemas"]["GroupSummary"][];
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createGroup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewGroup"];
            };
        };
        responses: {
            /** @description The group. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupSummary"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getGroupsByIds: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GroupIds"];
            };
        };
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        groups: components["schemas"]["Group"][];
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getGroupConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The configuration. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveGroupConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GroupConfiguration"];
            };
        };
        responses: {
            /** @description The configuration. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The group. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Group"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GroupChange"];
            };
        };
        responses: {
            /** @description The group. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupSummary"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addGroupRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoleIds"];
            };
        };
        responses: {
            /** @description The group. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupSummary"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeGroupRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoleIds"];
            };
        };
        responses: {
            /** @description The group. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupSummary"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addGroupUsers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GroupUserIds"];
            };
        };
        responses: {
            /** @description The group. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupSummary"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeGroupUsers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GroupUserIds"];
            };
        };
        responses: {
            /** @description The group. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GroupSummary"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getHelpConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the member's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** Format: uuid */
                        agent: string;
                        name: string;
                        greeting: string;
                        starterQuestions: string[];
                        manualUrl: string;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getHelpResource: {
        parameters: {
            query: {
                /** @description The `document.name` of a citation. */
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        name: string;
                        url: string;
                        /** @description Markdown. */
                        content: string;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listHelpConversations: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
                num?: components["parameters"]["PageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ConversationPage"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createHelpConversation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            201: components["responses"]["Conversation"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getHelpConversation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                conversation: components["parameters"]["Conversation"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Conversation"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    sendHelpMessage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    message: components["schemas"]["Question"];
                    /**
                     * Format: uuid
                     * @description A new one by default.
                     */
                    conversationId?: string;
                    /**
                     * Format: uuid
                     * @description The question's, made by the client.
                     */
                    id?: string;
                    /**
                     * Format: uuid
                     * @description The last message on the client's screen.
                     */
                    follows?: string;
                    /** @description Send the turn's events, as `listen` would. */
                    stream?: boolean;
                    /** @description If false, JSON comes at once, and the client follows the conversation. */
                    wait?: boolean;
                };
            };
        };
        responses: {
            200: components["responses"]["HelpAnswer"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    answerHelpCall: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                call: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    status: "refused" | "approved";
                    stream?: boolean;
                    wait?: boolean;
                };
            };
        };
        responses: {
            200: components["responses"]["HelpAnswer"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getOpenIdConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The issuer is the public URL. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OpenIdConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getJsonWebKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JsonWebKeySet"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    authorize: {
        parameters: {
            query?: {
                /** @description The application's id. */
                client_id?: string;
                /** @description One of its `redirectUris`, exactly. */
                redirect_uri?: string;
                /** @description `code`. */
                response_type?: string;
                /** @description `query`, `fragment` or `form_post`. */
                response_mode?: string;
                /** @description `openid`, with `email` and `profile` at will. */
                scope?: string;
                code_challenge?: string;
                /** @description `S256`. */
                code_challenge_method?: string;
                state?: string;
                nonce?: string;
                /** @description `none` shows no page. `login` asks for a new proof. */
                prompt?: string;
                /** @description The oldest proof to accept, in seconds. */
                max_age?: string;
                /** @description Accept this token's user only. */
                id_token_hint?: string;
                /** @description The workspace to enter. */
                tenantId?: string;
                /** @description The same, by its login alias. */
                organization?: string;
                /** @description Set by the sign-in page, for `prompt` and `max_age`. */
                auth_after?: string;
                /** @description Set by the sign-in page, when the user gives up. */
                cancelled?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To the redirect URI with a code or an error, or to the sign-in page. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    checkAuthorization: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The authorization request's. */
                    query: string;
                };
            };
        };
        responses: {
            /** @description With no `refusal`, the request can be made again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthorizationCheck"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    authorizeSilently: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description Otherwise `Parloir-Application-Id`.
                     */
                    client_id?: string;
                    /** Format: uuid */
                    tenantId?: string;
                    organization?: string;
                };
            };
        };
        responses: {
            /** @description There is no refresh token. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthTokens"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    requestTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": {
                    /** @description `authorization_code` or `refresh_token`. */
                    grant_type?: string;
                    client_id?: string;
                    /** @description Or by HTTP Basic, if the application has one. */
                    client_secret?: string;
                    code?: string;
                    code_verifier?: string;
                    redirect_uri?: string;
                    refresh_token?: string;
                    /** @description Another workspace than the one that was signed in to. */
                    tenantId?: string;
                };
            };
        };
        responses: {
            /** @description The refresh token replaces the last. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OAuthTokens"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getUserInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description As they are now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["UserInfo"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getHostedClient: {
        parameters: {
            query: {
                client_id: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its name and address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HostedClient"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    signOutOfHostedLogin: {
        parameters: {
            query?: {
                /** @description One of the application's `logoutUris`, exactly. */
                post_logout_redirect_uri?: string;
                id_token_hint?: string;
                client_id?: string;
                state?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To that address, to the login page, or to the page that asks. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSigningKeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["SigningKeys"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    rotateSigningKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            201: components["responses"]["SigningKeys"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startImpersonation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ImpersonationRequest"];
            };
        };
        responses: {
            /** @description The member is told by mail. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImpersonationStart"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    endImpersonation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Refresh to get your own token back. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    inviteUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InvitationRequest"];
            };
        };
        responses: {
            /** @description The invitation. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getInvitation: {
        parameters: {
            query: {
                userId: components["schemas"]["Token"];
                token: components["schemas"]["Token"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The link is valid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvitationDetails"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    acceptInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InvitationAcceptance"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    acceptInvitationWithCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InvitationAcceptanceByCode"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    resendInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Address"];
        responses: {
            /** @description They were sent if there are any. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getInviteLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["InviteLink"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createInviteLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["InviteLinkTerms"];
        responses: {
            201: components["responses"]["InviteLink"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteInviteLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It no longer works, nor do the invitations that were obtained with it. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateInviteLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["InviteLinkTerms"];
        responses: {
            200: components["responses"]["InviteLink"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getInviteLinkConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Whether or not there is a link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The caller may grant the default roles, for good. */
                        tenantInvitationsAllowed: boolean;
                        /** @description The server sends mail. */
                        emailsEnabled: boolean;
                        /** @description Addresses are then always confirmed by mail. */
                        hasDomainRules: boolean;
                        /** @description The default. */
                        expiresInMinutes: number;
                        roles: components["schemas"]["Role"][];
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    verifyInviteLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    token: components["schemas"]["Token"];
                };
            };
        };
        responses: {
            /** @description It is valid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description The workspace's. */
                        name: string;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    joinByInviteLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    invitationToken: components["schemas"]["Token"];
                    email: components["schemas"]["Email"];
                    recaptchaToken?: components["schemas"]["CaptchaToken"];
                };
            };
        };
        responses: {
            /** @description The invitation is given here if the address need not be confirmed. Otherwise it is mailed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        invitation?: {
                            /** Format: uuid */
                            userId: string;
                            token: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getLicence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The one in force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Licence"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setLicence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LicenceChange"];
            };
        };
        responses: {
            /** @description It is now externally managed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Licence"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    releaseLicence: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It follows the subscription or the trial again. With no provider, it has no limit. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Licence"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listMfaDevices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The devices and what the workspace asks for. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MfaOverview"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["AuthenticatorEnrolment"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            200: components["responses"]["DeviceAdded"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startMfa: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["AuthenticatorEnrolment"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishMfa: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            200: components["responses"]["DeviceAdded"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startMfaSms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Phone"];
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishMfaSms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            200: components["responses"]["DeviceAdded"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startSecurityKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["WebAuthnChallenge"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishSecurityKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["WebAuthn"];
        responses: {
            200: components["responses"]["DeviceAdded"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                authenticator: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AuthenticatorAnswer"];
            };
        };
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startRemovingMfaSms: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mfaPhone: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeMfaSms: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                mfaPhone: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startRemovingSecurityKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                securityKey: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["WebAuthnChallenge"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeSecurityKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                securityKey: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["WebAuthn"];
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    disableMfa: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MfaRemoval"];
            };
        };
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    renewRecoveryCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RecoveryCode"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listNotifications: {
        parameters: {
            query?: {
                /** @description In rows. */
                offset?: number;
                /** @description 20 by default. With 0, only the counts are read. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Some of them, and how many there are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["InAppNotification"][];
                        total: number;
                        unread: number;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setNotificationStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    notificationId: string;
                    status: components["schemas"]["NotificationStatus"];
                };
            };
        };
        responses: {
            /** @description Marked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    pinNotification: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                pinStatus: "pin" | "unpin";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    notificationId: string;
                };
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    markAllNotificationsRead: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Marked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listAllTenants: {
        parameters: {
            query?: {
                /** @description In pages. */
                _offset?: number;
                /** @description 50 by default. */
                _limit?: number;
                /** @description Part of a name or a whole id. */
                _filter?: string;
                type?: components["schemas"]["TenantType"];
                sortBy?: "name" | "createdAt";
                sortDirection?: "asc" | "desc";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name unless asked otherwise. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountPage"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createTenant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTenant"];
            };
        };
        responses: {
            /** @description It has no member yet. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    changeTenant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TenantChange"];
            };
        };
        responses: {
            /** @description As it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    inviteFirstAdmin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenant: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FirstAdmin"];
            };
        };
        responses: {
            /** @description It replaces the workspace's earlier invitations. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getInstanceSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those in force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstanceSettings"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    changeInstanceSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InstanceSettingsChange"];
            };
        };
        responses: {
            /** @description Those in force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InstanceSettings"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listPasskeys: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The passkeys. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasskeyList"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["WebAuthnChallenge"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishPasskey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["WebAuthn"];
        responses: {
            /** @description The passkey. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Passkey"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removePasskey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                passkey: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    requestPasswordReset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Address"];
        responses: {
            /** @description A link was sent if there is such an account. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordReset"];
            };
        };
        responses: {
            /** @description Changed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description Changed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getPasswordConfig: {
        parameters: {
            query?: {
                userId?: components["schemas"]["Token"];
                token?: components["schemas"]["Token"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rules. Common passwords are refused too. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasswordConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    unlockAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["UnlockRequest"];
            };
        };
        responses: {
            /** @description Unlocked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    exportOwnData: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A ZIP archive, streamed: `account.json`, `activity.json`, `conversations.json`, each conversation in Markdown, the attachments and the picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteOwnConversations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count: number;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteOwnData: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description Their own, to confirm.
                     * @example lea@example.org
                     */
                    email: string;
                };
            };
        };
        responses: {
            /** @description Erased. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        isAccountDeleted: boolean;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getRetention: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The periods. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Retention"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveRetention: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RetentionPeriods"];
            };
        };
        responses: {
            /** @description The periods. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Retention"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listPhones: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description At most ten. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Phone"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addPhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Phone"];
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    resendPhoneCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Phone"];
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    verifyPhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            /** @description The number. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Phone"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startRemovingPhone: {
        parameters: {
            query?: {
                /** @description Where the code goes: `email` for a lost phone. */
                channel?: "sms" | "email";
            };
            header?: never;
            path: {
                phone: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What remains to do. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PhoneRemoval"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removePhone: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                phone: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startSignInPhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Phone"];
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishSignInPhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            /** @description The number. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Phone"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startPhoneReset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Address"];
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    verifyPhoneReset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            /** @description The code was right. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PhoneResetGrant"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    changePhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PhoneChange"];
            };
        };
        responses: {
            /** @description The code is on its way. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PhoneChangeChallenge"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getAuthStrategies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthStrategies"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveAuthStrategies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AuthStrategies"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuthStrategies"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getMfaPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MfaPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveMfaPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MfaPolicy"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MfaPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getMfaStrategies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MfaStrategies"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveMfaStrategies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MfaStrategies"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MfaStrategies"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getLockoutPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LockoutPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveLockoutPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LockoutPolicy"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LockoutPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getPasswordPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasswordConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    savePasswordPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordConfig"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasswordConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getPasswordHistoryPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasswordHistoryPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    savePasswordHistoryPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordHistoryPolicy"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasswordHistoryPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSessionPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveSessionPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SessionPolicy"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SessionPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getCaptchaPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CaptchaPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveCaptchaPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CaptchaPolicyChange"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CaptchaPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getMetadata: {
        parameters: {
            query?: {
                /** @description `adminBox` is the only entity. Any other is `metadata_not_found`. */
                entityName?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A row for each entity. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        rows: {
                            entityName: string;
                            configuration: components["schemas"]["AdminBoxMetadata"];
                        }[];
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getAdminBoxMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["AdminBoxMetadata"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveAdminBoxMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AdminBoxMetadata"];
            };
        };
        responses: {
            200: components["responses"]["AdminBoxMetadata"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getProfile: {
        parameters: {
            query?: {
                /** @description When false, the lists of roles and permissions are empty. */
                addRoles?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["User"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: components["schemas"]["Name"];
                    /** @description A JSON object, as text. */
                    metadata?: string;
                };
            };
        };
        responses: {
            200: components["responses"]["User"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setProfilePicture: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PictureUpload"];
            };
        };
        responses: {
            /** @description The picture's URL. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeProfilePicture: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getProfilePicture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                picture: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/*": string;
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startEmailVerification: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    verifyEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Code"];
        responses: {
            /** @description Verified. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getAuthorization: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The roles and permissions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Authorization"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listReports: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A report is left out if the caller's other permissions open no part of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    sendReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    templateId: components["schemas"]["ReportId"];
                    recipients?: components["schemas"]["ReportRecipients"];
                    format?: components["schemas"]["ReportFormat"];
                    dataFilters?: components["schemas"]["ReportFilters"];
                };
            };
        };
        responses: {
            /** @description The mails are queued. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: "usage" | "quality" | "security";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Report"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    scheduleReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: "usage" | "quality" | "security";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    frequency: "never" | "daily" | "weekly" | "monthly";
                    /** @description In the workspace's time zone. 8 by default. */
                    hour?: number;
                    /** @description For `weekly`. 1, the default, is Monday. */
                    weekday?: number;
                    recipients?: components["schemas"]["ReportRecipients"];
                    format?: components["schemas"]["ReportFormat"];
                };
            };
        };
        responses: {
            200: components["responses"]["Report"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    previewReport: {
        parameters: {
            query: {
                templateId: components["schemas"]["ReportId"];
                /** @description JSON in base64, with `days` and `until` as when sending: `eyJkYXlzIjo3fQ==` is `{"days":7}`. */
                dataFilters?: string;
                /** @description `json` by default. `image` is `jpg`. */
                responseType?: "json" | "html" | "pdf" | "jpg" | "image";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A file is named `report_{templateId}` with its extension. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportDocument"];
                    "application/octet-stream": string;
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listIpRestrictions: {
        parameters: {
            query?: {
                /** @description In pages, from 0. */
                _offset?: number;
                _limit?: number;
                /** @description Part of an address or a description. */
                _filter?: string;
                strategy?: components["schemas"]["RestrictionList"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IpRestrictionPage"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addIpRestriction: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewIpRestriction"];
            };
        };
        responses: {
            /** @description The entry. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IpRestriction"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addIpRestrictions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewIpRestrictions"];
            };
        };
        responses: {
            /** @description How many were new. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedIpRestrictions"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    testIpRestrictions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IpTest"];
            };
        };
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IpTestResult"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getIpRestrictionConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IpRestrictionConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveIpRestrictionConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IpRestrictionConfigChange"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IpRestrictionConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteIpRestriction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ipRestriction: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateIpRestriction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ipRestriction: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["IpRestrictionChange"];
            };
        };
        responses: {
            /** @description The entry. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IpRestriction"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listDomainRestrictions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The entries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DomainRestriction"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addDomainRestriction: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewDomainRestriction"];
            };
        };
        responses: {
            /** @description The entry. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DomainRestriction"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getDomainRestrictionConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DomainRestrictionConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveDomainRestrictionConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DomainRestrictionConfigChange"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DomainRestrictionConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteDomainRestriction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                domainRestriction: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Removed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getIpMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ip: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the file says. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IpMetadata"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getOwnIpMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the file says. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IpMetadata"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listRoles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lowest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoleDetails"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createRole: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRole"];
            };
        };
        responses: {
            /** @description The role. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoleDetails"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                role: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateRole: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                role: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoleChange"];
            };
        };
        responses: {
            /** @description The role. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoleDetails"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setRolePermissions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                role: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RolePermissions"];
            };
        };
        responses: {
            /** @description The role. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoleDetails"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listPermissions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By category, in the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Permission"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listPermissionCategories: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PermissionCategory"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setPermissionRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                permission: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoleIds"];
            };
        };
        responses: {
            /** @description The permission. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Permission"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    scimListUsers: {
        parameters: {
            query?: {
                filter?: components["parameters"]["ScimFilter"];
                /** @description From 1. */
                startIndex?: components["parameters"]["ScimStartIndex"];
                /** @description 100 by default, and 1,000 at most. */
                count?: components["parameters"]["ScimCount"];
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimList"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimCreateUser: {
        parameters: {
            query?: {
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ScimUser"];
        responses: {
            201: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimSearchUsers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ScimSearch"];
        responses: {
            200: components["responses"]["ScimList"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimGetUser: {
        parameters: {
            query?: {
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path: {
                member: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimReplaceUser: {
        parameters: {
            query?: {
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path: {
                member: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ScimUser"];
        responses: {
            200: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimDeleteUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                member: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Removed from the workspace. What they built passes to an admin. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimPatchUser: {
        parameters: {
            query?: {
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path: {
                member: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ScimPatch"];
        responses: {
            200: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimListGroups: {
        parameters: {
            query?: {
                filter?: components["parameters"]["ScimFilter"];
                /** @description From 1. */
                startIndex?: components["parameters"]["ScimStartIndex"];
                /** @description 100 by default, and 1,000 at most. */
                count?: components["parameters"]["ScimCount"];
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimList"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimCreateGroup: {
        parameters: {
            query?: {
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ScimGroup"];
        responses: {
            201: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimSearchGroups: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ScimSearch"];
        responses: {
            200: components["responses"]["ScimList"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimGetGroup: {
        parameters: {
            query?: {
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimReplaceGroup: {
        parameters: {
            query?: {
                /** @description Separated by commas. */
                attributes?: components["parameters"]["ScimAttributes"];
                excludedAttributes?: components["parameters"]["ScimExcludedAttributes"];
            };
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ScimGroup"];
        responses: {
            200: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimDeleteGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimPatchGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                group: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["ScimPatch"];
        responses: {
            /** @description Changed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimGetServiceProviderConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimListResourceTypes: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimList"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimGetResourceType: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimListSchemas: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimList"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    scimGetSchema: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                urn: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ScimResource"];
            "4XX": components["responses"]["ScimError"];
            "5XX": components["responses"]["ScimError"];
        };
    };
    getSecurityRecommendations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The most valuable first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SecurityRecommendations"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSecurityInsights: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The findings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SecurityInsights"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    mailBreachedPasswordResets: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many were mailed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailedResets"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sessions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    endOtherSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ended. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getCurrentSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentSession"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    endAllSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ended. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    endOneSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                session: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ended. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listMyTenants: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The workspaces. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TenantList"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    switchTenant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TenantChoice"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    answerAnyAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["MfaAuthenticator"];
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    answerAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["MfaAuthenticator"];
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    answerRecoveryCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MfaRecoveryAnswer"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    sendMfaEmailCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Mfa"];
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    answerMfaEmailCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["MfaCode"];
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    sendMfaSmsCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Mfa"];
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    answerMfaSmsCode: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["MfaCode"];
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    challengeSecurityKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Mfa"];
        responses: {
            200: components["responses"]["WebAuthnChallenge"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    answerSecurityKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                device: string;
            };
            cookie?: never;
        };
        requestBody: components["requestBodies"]["MfaWebAuthn"];
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startForcedAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Mfa"];
        responses: {
            200: components["responses"]["AuthenticatorEnrolment"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishForcedAuthenticator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["MfaCode"];
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startForcedSms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MfaPhoneRequest"];
            };
        };
        responses: {
            200: components["responses"]["CodeSent"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishForcedSms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["MfaCode"];
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startForcedSecurityKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["Mfa"];
        responses: {
            200: components["responses"]["WebAuthnChallenge"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishForcedSecurityKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["MfaWebAuthn"];
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getRememberDevice: {
        parameters: {
            query: {
                mfaToken: components["schemas"]["Token"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rule. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RememberDevice"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getPublicSsoConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description For the selected workspace or else for any. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PublicSsoConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startSso: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoRequest"];
            };
        };
        responses: {
            /** @description Where to send the browser. Empty when no connection serves the address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoRedirect"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startSaml: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoRequest"];
            };
        };
        responses: {
            /** @description Where to send the browser. Empty when no connection serves the address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoRedirect"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishSaml: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoAnswer"];
            };
        };
        responses: {
            /** @description The verdict. A test answers with `redirectLocation` alone. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LoginResponse"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishOidc: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoAnswer"];
            };
        };
        responses: {
            /** @description The verdict. A test answers with `redirectLocation` alone. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LoginResponse"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishOidcV1: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoAnswer"];
            };
        };
        responses: {
            /** @description The verdict. A test answers with `redirectLocation` alone. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LoginResponse"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    confirmSsoLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoConfirmation"];
            };
        };
        responses: {
            /** @description The verdict. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LoginResponse"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    receiveSamlResponse: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": {
                    SAMLResponse: string;
                    RelayState?: string;
                };
            };
        };
        responses: {
            /** @description To the app. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSamlMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description For providers that read it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/samlmetadata+xml": string;
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    signInWithPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordSignIn"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startPasswordlessSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                type: "magiclink" | "code" | "smscode";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordlessStart"];
            };
        };
        responses: {
            /** @description Sent if there is such an account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasswordlessChallenge"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishPasswordlessSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                type: "magiclink" | "code" | "smscode";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordlessFinish"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startPasskeySignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["WebAuthnChallenge"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishPasskeySignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasskeySignIn"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startStepUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StepUpRequest"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    refreshToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * Format: uuid
                     * @description The workspace to enter.
                     */
                    tenantId?: string;
                    /** @description For clients without the cookie. */
                    refreshToken?: string;
                    /**
                     * Format: uuid
                     * @description An impersonation that this session started. The access token is the member's while it lasts, and then your own again. `tenantId` is ignored.
                     */
                    impersonationId?: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    refreshToken?: string;
                };
            };
        };
        responses: {
            /** @description Signed out. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    signUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignUpRequest"];
            };
        };
        responses: {
            /** @description The account was created, or seems so. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignUpResponse"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    activateAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    userId: string;
                    token: string;
                    /** @description Needed when `shouldSetPassword`. */
                    password?: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    activateAccountWithCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActivationByCode"];
            };
        };
        responses: {
            200: components["responses"]["Login"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getActivationStrategy: {
        parameters: {
            query: {
                userId: string;
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The link is valid. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        shouldSetPassword: boolean;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    resendActivation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: components["schemas"]["Email"];
                };
            };
        };
        responses: {
            /** @description A link was sent if an account is waiting. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSlackConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The configuration. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlackConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSlackApplication: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With no app, the answer is 404 `slack_not_configured`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlackApplication"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    disconnectSlack: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Disconnected. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    returnFromSlack: {
        parameters: {
            query?: {
                code?: string;
                state?: string;
                error?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To the portal, which registers the code. */
            303: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    registerSlack: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SlackRegistration"];
            };
        };
        responses: {
            /** @description The configuration, as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlackConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSlackChannels: {
        parameters: {
            query?: {
                /** @description A page's `nextCursor`. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page, which may be short without being the last. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlackChannelPage"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createSlackSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSlackSubscription"];
            };
        };
        responses: {
            /** @description The configuration, as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlackConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteSlackSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slackSubscription: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateSlackSubscription: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slackSubscription: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SlackSubscriptionChange"];
            };
        };
        responses: {
            /** @description The configuration, as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SlackConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSocialProviders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description None if the selected workspace, or else every workspace, has turned social sign-in off. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SocialProvider"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startSocialLogin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: components["schemas"]["SocialProviderId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SocialLoginRequest"];
            };
        };
        responses: {
            200: components["responses"]["SocialRedirect"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    finishSocialLogin: {
        parameters: {
            query?: {
                state?: string;
                code?: string;
                iss?: string;
                code_verifier?: string;
                code_verifier_pkce?: string;
            };
            header?: never;
            path: {
                provider: components["schemas"]["SocialProviderId"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["SocialAnswer"];
            };
        };
        responses: {
            /** @description The verdict. Linking answers with `redirectLocation` alone. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LoginResponse"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSocialAccounts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SocialAccount"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startSocialLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SocialLinkRequest"];
            };
        };
        responses: {
            200: components["responses"]["SocialRedirect"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    unlinkSocialAccount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                socialAccount: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Unlinked. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSocialSetUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description With no secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SocialSetUp"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createSocialProvider: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSocialProvider"];
            };
        };
        responses: {
            /** @description The provider. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SocialProviderSettings"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteSocialProvider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: components["schemas"]["SocialProviderId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateSocialProvider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                provider: components["schemas"]["SocialProviderId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SocialProviderChange"];
            };
        };
        responses: {
            /** @description The provider. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SocialProviderSettings"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSamlVendorConfig: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The same for every connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoVendorConfig"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSsoPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    saveSsoPolicy: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoPolicy"];
            };
        };
        responses: {
            /** @description The policy. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoPolicy"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSsoConfigurations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoConfiguration"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createSsoConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSsoConfiguration"];
            };
        };
        responses: {
            /** @description The connection. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createSsoConfigurationFromMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSsoMetadata"];
            };
        };
        responses: {
            /** @description The connection. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteSsoConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateSsoConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoConfigurationChanges"];
            };
        };
        responses: {
            /** @description The connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setSsoMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoMetadata"];
            };
        };
        responses: {
            /** @description The connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoConfiguration"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    startSsoTest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where to send the browser. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoRedirect"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addSsoDomain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSsoDomain"];
            };
        };
        responses: {
            /** @description The claim and the TXT record that proves it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoDomain"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteSsoDomain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
                ssoDomain: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    validateSsoDomain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
                ssoDomain: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is proven. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoDomain"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSsoRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The roles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoRoles"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setSsoRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoRoles"];
            };
        };
        responses: {
            /** @description The roles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoRoles"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSsoGroups: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoGroup"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createSsoGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSsoGroup"];
            };
        };
        responses: {
            /** @description The mapping. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoGroup"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteSsoGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
                ssoGroup: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateSsoGroup: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoConfiguration: string;
                ssoGroup: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SsoGroupChanges"];
            };
        };
        responses: {
            /** @description The mapping. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SsoGroup"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listClaimedDomains: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those that await proof first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClaimedDomain"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    approveClaimedDomain: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ssoDomain: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DomainApproval"];
            };
        };
        responses: {
            /** @description It is saved. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSubTenantUsers: {
        parameters: {
            query: {
                /** @description The account. */
                _tenantId: components["schemas"]["SubAccountId"];
                /** @description In pages. */
                _offset?: number;
                /** @description 10 by default. */
                _limit?: number;
                /** @description Part of a name or address. */
                _filter?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountUserPage"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addSubTenantUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAccountUser"];
            };
        };
        responses: {
            /** @description One for each account, except where they had already come from a parent account. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeSubTenantUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountUserRemoval"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    addSubTenantRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subMember: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountRolesChange"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeSubTenantRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subMember: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountRolesChange"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setSubTenantRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subMember: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountRolesChange"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setSubTenantAccess: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subMember: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountAccessChange"];
            };
        };
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    searchSubTenants: {
        parameters: {
            query?: {
                /** @description In pages. */
                _offset?: number;
                /** @description 50 by default. */
                _limit?: number;
                /** @description Part of a name or a whole id. */
                _filter?: string;
                /** @description Only those below this one. */
                _subTenantId?: components["schemas"]["SubAccountId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountPage"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createSubTenant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSubAccount"];
            };
        };
        responses: {
            /** @description It has no member yet. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getSubTenantTree: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Children are in the order of their names. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountNode"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listParentTenants: {
        parameters: {
            query: {
                /** @description The sub-account. */
                _subTenantId: components["schemas"]["SubAccountId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description From the workspace down to the sub-account's parent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getHierarchyMetadata: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Of all that is below the workspace. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HierarchyMetadata"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    countSubTenantUsers: {
        parameters: {
            query: {
                /** @description Separated by commas. */
                tenantIds: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Invitations count. Users who come from a parent account do not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AccountUserCount"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteSubTenant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateSubTenant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SubAccountChange"];
            };
        };
        responses: {
            /** @description As it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setSubTenantManagement: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ManagementChange"];
            };
        };
        responses: {
            /** @description As it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    setHierarchySettings: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HierarchySettings"];
            };
        };
        responses: {
            /** @description As it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Account"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listSubTenantRoles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                subAccount: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Lowest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Role"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listTeamMembers: {
        parameters: {
            query?: {
                pageOffset?: components["schemas"]["TeamPageNumber"];
                pageSize?: components["schemas"]["TeamPageSize"];
                sortBy?: components["schemas"]["TeamSortField"];
                sortDirection?: components["schemas"]["TeamSortDirection"];
                /** @description Words of the name or the address, whatever their case and accents. */
                filter?: string;
                status?: components["schemas"]["MemberStatus"];
                isTemporary?: boolean;
                /** @description Held directly or through a group. */
                roleId?: string;
                _preset?: components["schemas"]["TeamPreset"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TeamMember"][];
                        totalItems: number;
                        totalPages: number;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateTeamMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    id: string;
                    /** @description A single blank id means no roles. */
                    roleIds: string[];
                };
            };
        };
        responses: {
            200: components["responses"]["TeamMember"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    inviteTeamMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Each may be `Name <address>`. */
                    emails: string[];
                    /** @description For one address only. Kept unverified. */
                    phoneNumber?: components["schemas"]["PhoneNumber"];
                    /** @description The default roles if none. */
                    roleIds?: string[];
                    /** @description Makes temporary members. */
                    expirationInSeconds?: number;
                    /** @description Needs `fe.secure.write.applications`. */
                    appIds?: string[];
                };
            };
        };
        responses: {
            /** @description Each address was invited or says why not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InviteOutcome"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    removeTeamMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user's id. */
                member: components["parameters"]["TeamMemberId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are removed from this workspace only. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    resendTeamInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                member: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The invitation, with new links. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    resendTeamInvitations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The mails are sent in the background. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        count: number;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getTeamStats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TeamStats"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listUsers: {
        parameters: {
            query?: {
                _offset?: components["schemas"]["TeamPageNumber"];
                _limit?: components["schemas"]["TeamPageSize"];
                _sortBy?: components["schemas"]["TeamSortField"];
                _order?: components["schemas"]["TeamSortDirection"];
                /** @description Words of the name or the address. */
                _filter?: string;
                /** @description A whole address. */
                _email?: string;
                /** @description The caller's by default. */
                _tenantId?: string;
                _includeSubTenants?: boolean;
                _preset?: components["schemas"]["TeamPreset"];
                /** @description For the `inactive` preset. 7776000 (90 days) by default. */
                _maxInactiveSeconds?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["TeamMember"][];
                        _metadata: {
                            totalItems: number;
                            totalPages: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    disableMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user's id. */
                member: components["parameters"]["TeamMemberId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are disabled here only. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    enableMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user's id. */
                member: components["parameters"]["TeamMemberId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They can sign in again. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    lockMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user's id. */
                member: components["parameters"]["TeamMemberId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They are locked here only. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    unlockMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user's id. */
                member: components["parameters"]["TeamMemberId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description They can sign in again. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    revokeMemberSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** Format: uuid */
                    userId: string;
                };
            };
        };
        responses: {
            /** @description Their sessions go on in their other workspaces. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    makeMemberTemporary: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user's id. */
                member: components["parameters"]["TeamMemberId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description From now.
                     * @example 86400
                     */
                    expirationInSeconds: number;
                };
            };
        };
        responses: {
            200: components["responses"]["TeamMember"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    makeMemberPermanent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The user's id. */
                member: components["parameters"]["TeamMemberId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Their access no longer ends. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    getTemporaryUsersConfiguration: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It follows a feature flag. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        enabled: boolean;
                    };
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listTenantApiTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ApiTokens"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createTenantApiToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["TenantApiToken"];
        responses: {
            201: components["responses"]["NewApiToken"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteTenantApiToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenantApiToken: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. What it built passes to an admin. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listTenantAccessTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["ApiTokens"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createTenantAccessToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: components["requestBodies"]["TenantApiToken"];
        responses: {
            201: components["responses"]["NewApiToken"];
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteTenantAccessToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                tenantAccessToken: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Revoked. What it built passes to an admin. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listWebhooks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"][];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description The only time that its secret is shown. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookTest"];
            };
        };
        responses: {
            /** @description What the receiver answered. The test is not logged. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookTestResult"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    listWebhookLogs: {
        parameters: {
            query?: {
                /** @description One webhook's only. */
                id?: string;
                status?: components["schemas"]["WebhookLogStatus"];
                offset?: number;
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookLogPage"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    retryWebhookLog: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhookLog: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queued. A paused webhook is `webhook_paused`. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Deleted. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    updateWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookChange"];
            };
        };
        responses: {
            /** @description The webhook. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The only time that this secret is shown. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
    retryWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                webhook: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queued. A paused webhook is `webhook_paused`. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            "4XX": components["responses"]["Error"];
            "5XX": components["responses"]["Error"];
        };
    };
}
